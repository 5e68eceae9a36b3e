#pragma once

#include "ui/dialogs/ImportDialog.h"
#include "ui/widgets/FileChoice.h"

namespace pathscope {

/// The fields of the import dialog. It shows only those that bear on the file at hand.
class ImportForm : public QWidget
{
    Q_OBJECT

public:
    explicit ImportForm(const ImportRequest& request);

    OpenOptions options() const;
    /// Which fields matter depends on what the file turns out to be.
    void showFieldsFor(const Map& map);

signals:
    void changed();

private:
    bool offers(FileFormat::Choice choice) const
    {
        return std::ranges::count(m_request.choices, choice) > 0;
    }
    /// Nothing while it is left to be guessed.
    std::optional<RasterMeaning> meaning() const;
    void showFields();
    void listClasses(const Profile& profile);

    const ImportRequest& m_request;
    std::optional<bool> m_isTerrain;

    QFormLayout* m_form = makeForm();
    QComboBox* m_meaning =
        makeChoice("meaning", tr("Read it as"),
                   {tr("What it looks like"), tr("Walls"), tr("Heights"), tr("Costs")});
    QComboBox* m_lattice =
        makeChoice("lattice", tr("Cells"), {tr("Find the lattice"), tr("Squares of pixels")});
    QDoubleSpinBox* m_pixels =
        makeNumberBox("pixelsPerCell", tr("Pixels per cell"), 1, Map::longestSide, 1);
    QDoubleSpinBox* m_cellSize = makeNumberBox("cellSize", tr("Cell size"), 0, 1e6, 0, " m");
    QDoubleSpinBox* m_heightScale =
        makeNumberBox("heightScale", tr("Multiply heights by"), 0, 1e6, 1);
    QComboBox* m_profile = makeChoice("profile", tr("Profile"), {});
    QComboBox* m_areaClass = makeChoice("areaClass", tr("Plain polygons"), {tr("No-go areas")});
    QDoubleSpinBox* m_radius = makeNumberBox("robotRadius", tr("Robot's radius"), 0, 1000, 0, " m");
    QComboBox* m_unknown = makeChoice("unknown", tr("Unknown cells"), {tr("Blocked"), tr("Free")});
    FileChoice* m_mapUnder =
        new FileChoice("mapUnder", tr("Recorded on"), {tr("An empty grid"), tr("The open map")},
                       tr("Another map…"), FileFormat::Content::Map);
    FileChoice* m_scenario =
        new FileChoice("scenario", tr("Starts and goals"), {tr("As in the plan")},
                       tr("From a scenario…"), FileFormat::Content::Scenario);
    QSpinBox* m_row = makeWholeBox("row", tr("Row"), 0, INT32_MAX, 0);
};

} // namespace pathscope
