#pragma once

#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Widgets.h"

#include <QLineEdit>
#include <QTabWidget>

namespace pathscope {

/// The fields of the export dialog.
class ExportForm : public QTabWidget
{
    Q_OBJECT

public:
    ExportForm(const OnScreen& screen, const ExportSettings& start);

    Result<ExportSettings> settings() const;
    std::vector<RunPointer> runs() const { return m_runs.recordingsOf(chosenTracks()); }
    std::vector<RunId> chosenTracks() const;

signals:
    void changed();

private:
    QFormLayout* addPage(const QString& title);
    void makeOutputPage();
    void makeContentPage();
    void makePicturePage();
    void present(const ExportSettings& settings);
    void presentPacing(const ExportSettings& settings);
    void showRelevantRows();
    SceneStyle sceneStyle() const;
    void takePacing(ExportSettings& settings) const;
    bool showsPlans() const { return m_screen.playback.plans().isOnShow(); }
    void offerViewsOfSearches();
    /// Its iterations are time steps.
    void offerViewsOfPlans();
    MediaFormat format() const { return MediaFormat(m_format->currentIndex()); }

    OnScreen m_screen;
    RunsToExport m_runs;
    QFormLayout* m_output = nullptr;
    QFormLayout* m_content = nullptr;
    std::vector<std::pair<RunId, QCheckBox*>> m_tracks;
    std::vector<QCheckBox*> m_layers;
    std::map<RunId, std::vector<std::string>> m_layerNames;

    QComboBox* m_format = makeChoice("format", tr("Format"),
                                     {"MP4", "WebM", "GIF", tr("Numbered PNG frames"),
                                      tr("PNG figure"), tr("SVG figure"), tr("PDF figure")});
    QComboBox* m_size = makeChoice("size", tr("Size"), {});
    QSpinBox* m_pixelsWide = makeWholeBox("pixelsWide", tr("Pixels wide"), 16, 8192, 1920);
    QSpinBox* m_pixelsHigh = makeWholeBox("pixelsHigh", tr("Pixels high"), 16, 8192, 1080);
    QDoubleSpinBox* m_width = makeNumberBox("width", tr("Printed width"), 10, 2000,
                                            ExportSettings().widthMillimetres, " mm");
    QComboBox* m_encoding = makeChoice("encoding", tr("Encoding"), {tr("Fast"), tr("Small file")});
    QComboBox* m_pacing = makeChoice("pacing", tr("Pacing"),
                                     {tr("Automatic"), tr("A frame per iteration"),
                                      tr("Every Nth iteration"), tr("Fixed length")});
    QSpinBox* m_step = makeWholeBox("step", "N", 1, 1'000'000'000, 10);
    QDoubleSpinBox* m_duration = makeNumberBox("duration", tr("Length"), 0.1, 36000, 10, " s");
    QDoubleSpinBox* m_rate = makeNumberBox("fps", tr("Frames a second"), 0.1, 240,
                                           ExportSettings::defaultFramesPerSecond);
    QDoubleSpinBox* m_hold =
        makeNumberBox("hold", tr("Hold the end"), 0, 3600, ExportSettings().holdSeconds, " s");
    QDoubleSpinBox* m_pause = makeNumberBox("pause", tr("Pause at bookmarks"), 0, 3600,
                                            ExportSettings().pauseSeconds, " s");
    QCheckBox* m_ease = makeCheckBox("ease", tr("Start slowly and speed up"));
    QLineEdit* m_iterations = described(new QLineEdit, "iterations", tr("Iterations"));

    QSpinBox* m_first = makeWholeBox("first", tr("From iteration"), 0, INT32_MAX, 0);
    QSpinBox* m_last = makeWholeBox("last", tr("To iteration"), 0, INT32_MAX, 0);
    QComboBox* m_camera =
        makeChoice("camera", tr("Show"),
                   {tr("The whole map"), tr("The current view"), tr("A camera that follows")});
    QCheckBox* m_tree = makeCheckBox("tree", tr("Search tree"));
    QCheckBox* m_fold = makeCheckBox("fold", tr("Fold all but the current branch"));
    QCheckBox* m_difference = makeCheckBox("difference", tr("Difference of two runs"));
    QCheckBox* m_captions = makeCheckBox("captions", tr("Named bookmarks as captions"), true);
    QCheckBox* m_align = makeCheckBox("align", tr("Align runs by progress"));

    QLineEdit* m_title = described(new QLineEdit, "title", tr("Title"));
    QComboBox* m_theme = makeChoice("theme", tr("Theme"), {});
    QComboBox* m_heat = makeChoice("heat", tr("Heat map"), {});
    QComboBox* m_plot = makeChoice("plot", tr("Plot"), {tr("No plot")});
    QCheckBox* m_legend = makeCheckBox("legend", tr("Legend"), true);
    QCheckBox* m_counters = makeCheckBox("counters", tr("Counters"), true);
    QCheckBox* m_progress = makeCheckBox("progress", tr("Progress bar"));
    QCheckBox* m_pathSoFar = makeCheckBox("pathSoFar", tr("Path so far"), true);
    QCheckBox* m_labels = makeCheckBox("labels", tr("Cell labels"));
    QCheckBox* m_arrows = makeCheckBox("arrows", tr("Parent arrows"));
    QCheckBox* m_rulers = makeCheckBox("rulers", tr("Rulers"));
    QCheckBox* m_routeOnly = makeCheckBox("routeOnly", Ui::tr("Route only"));
};

} // namespace pathscope
