#include "ui/dialogs/ExportForm.h"

#include "analysis/TreeQueries.h"
#include "ui/Appearance.h"

namespace pathscope {

namespace {

enum PacingChoice { AutomaticPacing, EveryIteration, EveryNth, FixedLength };

/// After these come a custom size, and for figures one cropped to the content.
constexpr std::array<QSize, 6> presetSizes{
    {{1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {1080, 1080}, {640, 360}}};
constexpr int customSize = presetSizes.size();
constexpr int croppedSize = customSize + 1;

} // namespace

ExportForm::ExportForm(const OnScreen& screen, MediaFormat format)
    : m_partInView(screen.partInView)
{
    makeOutputPage();
    makeContentPage(screen);
    makePicturePage(screen);
    m_format->setCurrentIndex(int(format));
    m_size->setCurrentIndex(isFigure(format) ? croppedSize : 1);
    m_theme->setCurrentIndex(int(screen.view.style().theme - themes().data()));
    if (screen.playback.iteration() < screen.playback.lastIteration())
        m_iterations->setText(QString::number(screen.playback.iteration()));
    showRelevantRows();
    onAnyChange(*this, [this] {
        showRelevantRows();
        emit changed();
    });
}

QFormLayout* ExportForm::addPage(const QString& title)
{
    QFormLayout* const form = makeForm();
    form->setContentsMargins(4, 12, 4, 4);
    addTab(scrollable(form), title);
    return form;
}

void ExportForm::makeOutputPage()
{
    const QStringList names{"720p", "1080p", "1440p", "4K", tr("Square"), "360p"};
    for (int index = 0; index < names.size(); ++index)
        m_size->addItem(QString("%1 (%2 × %3)")
                            .arg(names[index])
                            .arg(presetSizes[index].width())
                            .arg(presetSizes[index].height()));
    m_size->addItems({tr("Custom"), tr("Cropped to the content")});
    m_iterations->setPlaceholderText(tr("The last; several make a strip"));
    m_output = addPage(tr("Output"));
    for (QWidget* field : std::initializer_list<QWidget*>{
             m_format, m_size, m_pixelsWide, m_pixelsHigh, m_width, m_iterations, m_encoding,
             m_pacing, m_step, m_duration, m_rate, m_hold})
        addField(*m_output, field);
    m_output->addRow(m_ease);
}

void ExportForm::makeContentPage(const OnScreen& screen)
{
    m_content = addPage(tr("Content"));
    for (const Track* track : screen.document.runs().all()) {
        if (!track->run())
            continue;
        QCheckBox* const box = makeCheckBox(QString("run.%1").arg(m_tracks.size()),
                                            menuText(track->name()), track->isShown());
        box->setToolTip(plainTip(track->name()));
        m_content->addRow(m_tracks.emplace_back(track->id(), box).second);
    }
    m_last->setSpecialValueText(tr("The last"));
    m_align->setChecked(screen.playback.alignsByProgress());
    for (QWidget* field : std::initializer_list<QWidget*>{m_camera, m_first, m_last})
        addField(*m_content, field);
    m_content->addRow(m_align);
    m_tree->setChecked(std::ranges::any_of(screen.document.runs().shown(), [](const Track* track) {
        return track->run() && livesOnlyInTree(*track->run());
    }));
    m_content->addRow(m_tree);
    m_content->addRow(m_fold);
}

void ExportForm::makePicturePage(const OnScreen& screen)
{
    const SceneStyle& style = screen.view.style();
    for (const Theme& theme : themes())
        m_theme->addItem(themeName(theme));
    std::vector<std::string> heatIds(heatMapIds.begin(), heatMapIds.end());
    for (const Track* track : screen.document.runs().all()) {
        if (track->series()) {
            addHeatIds(heatIds, *track->series());
            addLayerNames(m_layerNames[track->id()], *track->series());
        }
    }
    for (const std::string& id : heatIds)
        m_heat->addItem(toQt(nameOfHeat(id)), toQt(id));
    m_layerChoices = style.pluginLayers;
    for (const std::string& name : curveNamesOf(screen.document.runs().shown()))
        m_plot->addItem(toQt(titleOfCurve(name)), toQt(name));
    m_heat->setCurrentIndex(std::max(m_heat->findData(toQt(style.heatId())), 0));

    QList<QCheckBox*> boxes{m_legend, m_counters, m_progress, m_labels, m_arrows};
    for (std::size_t layer = 0; layer < mapLayerIds.size(); ++layer) {
        m_layers.push_back(makeCheckBox(toQt(mapLayerIds[layer]), toQt(nameOf(MapLayer(layer))),
                                        style.shows(MapLayer(layer))));
        m_layers.back()->setEnabled(
            MapLayer(layer) == MapLayer::Plugin
            || screen.document.problemOf(screen.document.runs().active()).map.terrain);
        boxes << m_layers.back();
    }
    auto* const grid = new QGridLayout;
    for (int index = 0; index < boxes.size(); ++index)
        grid->addWidget(boxes[index], index % 6, index / 6);
    QFormLayout* const form = addPage(tr("Picture"));
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_theme, m_heat, m_plot})
        addField(*form, field);
    form->addRow(grid);
}

void ExportForm::showRelevantRows()
{
    const bool isVideo = !isFigure(format());
    if (isVideo && m_size->currentIndex() == croppedSize)
        m_size->setCurrentIndex(1);
    const int pacing = m_pacing->currentIndex();
    const std::pair<QWidget*, bool> rows[] = {{m_pixelsWide, m_size->currentIndex() == customSize},
                                              {m_pixelsHigh, m_size->currentIndex() == customSize},
                                              {m_width, !isVideo},
                                              {m_iterations, !isVideo},
                                              {m_encoding, format() <= MediaFormat::WebM},
                                              {m_pacing, isVideo},
                                              {m_step, isVideo && pacing == EveryNth},
                                              {m_duration, isVideo && pacing == FixedLength},
                                              {m_rate, isVideo && pacing != AutomaticPacing},
                                              {m_hold, isVideo},
                                              {m_ease, isVideo}};
    for (const auto& [field, isShown] : rows)
        m_output->setRowVisible(field, isShown);
    m_content->setRowVisible(m_first, isVideo);
    m_content->setRowVisible(m_last, isVideo);
    m_content->setRowVisible(m_fold, m_tree->isChecked());
}

std::vector<RunId> ExportForm::chosenTracks() const
{
    std::vector<RunId> chosen;
    for (const auto& [id, box] : m_tracks) {
        if (box->isChecked())
            chosen.push_back(id);
    }
    return chosen;
}

SceneStyle ExportForm::sceneStyle() const
{
    SceneStyle style{.theme = &themes()[m_theme->currentIndex()],
                     .labels = m_labels->isChecked(),
                     .arrows = m_arrows->isChecked()};
    style.chooseHeat(m_heat->currentData().toString().toStdString());
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        style.setShown(MapLayer(layer), m_layers[layer]->isChecked());
    // The command line would refuse a layer that none of its runs has.
    const std::vector<RunId> chosen = chosenTracks();
    for (const auto& [id, names] : m_layerNames) {
        for (const std::string& name : names) {
            if (m_layerChoices.contains(name) && std::ranges::count(chosen, id) > 0)
                style.pluginLayers[name] = m_layerChoices.at(name);
        }
    }
    return style;
}

Result<ExportSettings> ExportForm::settings() const
{
    const auto when = []<typename T>(bool applies, T value) {
        return applies ? std::optional(value) : std::nullopt;
    };
    const int size = m_size->currentIndex();
    ExportSettings settings{.format = format(),
                            .size = when(size != croppedSize,
                                         size < customSize
                                             ? presetSizes[size]
                                             : QSize(m_pixelsWide->value(), m_pixelsHigh->value())),
                            .alignsByProgress = m_align->isChecked(),
                            .view = m_camera->currentIndex() == 1 ? m_partInView : std::nullopt,
                            .followsSearch = m_camera->currentIndex() == 2,
                            .showsTree = m_tree->isChecked(),
                            .foldsTree = m_fold->isChecked(),
                            .style = sceneStyle(),
                            .title = m_title->text().toStdString(),
                            .showsLegend = m_legend->isChecked(),
                            .showsCounters = m_counters->isChecked(),
                            .showsProgress = m_progress->isChecked(),
                            .plot = m_plot->currentData().toString().toStdString()};

    if (isFigure(format())) {
        settings.widthMillimetres = m_width->value();
        const std::string text = m_iterations->text().toStdString();
        for (const std::string_view word : split(text, ", ;")) {
            const auto iteration = parseNumber<std::uint64_t>(word);
            if (!iteration)
                return fail(Text::tr("{0} is not a whole number", excerpt(word)));
            settings.iterations.push_back(*iteration);
        }
        return settings;
    }
    const int pacing = m_pacing->currentIndex();
    settings.prefersSmall = m_encoding->currentIndex() == 1;
    settings.framesPerSecond = when(pacing != AutomaticPacing, m_rate->value());
    settings.step = when(pacing == EveryNth, std::uint64_t(m_step->value()));
    settings.duration = when(pacing == FixedLength, m_duration->value());
    settings.startsSlowly = m_ease->isChecked();
    settings.holdSeconds = m_hold->value();
    settings.firstIteration = m_first->value();
    settings.lastIteration = when(m_last->value() > 0, std::uint64_t(m_last->value()));
    return settings;
}

} // namespace pathscope
