#include "ui/dialogs/ExportForm.h"

#include "ui/Appearance.h"

#include <fmt/ranges.h>

namespace pathscope {

namespace {

enum PacingChoice { AutomaticPacing, EveryIteration, EveryNth, FixedLength };
enum CameraChoice { WholeMap, CurrentView, FollowingCamera };

/// After these come a custom size, and for figures one cropped to the content.
constexpr std::array<QSize, 6> presetSizes{
    {{1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {1080, 1080}, {640, 360}}};
constexpr int customSize = presetSizes.size();
constexpr int croppedSize = customSize + 1;

template <typename Value>
std::optional<Value> when(bool applies, Value value)
{
    return applies ? std::optional(value) : std::nullopt;
}

} // namespace

ExportForm::ExportForm(const OnScreen& screen, const ExportSettings& start)
    : m_screen(screen)
    , m_runs(screen.document)
{
    makeOutputPage();
    makeContentPage();
    makePicturePage();
    present(start);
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
             m_pacing, m_step, m_duration, m_rate, m_hold, m_pause})
        addField(*m_output, field);
    m_output->addRow(m_ease);
}

void ExportForm::makeContentPage()
{
    m_content = addPage(tr("Content"));
    for (const Track* track : m_screen.document.runs().all()) {
        if (!track->run())
            continue;
        // A box cannot wrap, and a long name would widen the page.
        const QString name =
            fontMetrics().elidedText(track->name(), Qt::ElideMiddle, 16 * fontMetrics().height());
        QCheckBox* const box =
            makeCheckBox(QString("run.%1").arg(m_tracks.size()), menuText(name), track->isShown());
        box->setToolTip(plainTip(track->name()));
        m_content->addRow(m_tracks.emplace_back(track->id(), box).second);
    }
    m_last->setSpecialValueText(tr("The last"));
    for (QWidget* field : std::initializer_list<QWidget*>{m_camera, m_first, m_last})
        addField(*m_content, field);
    for (QCheckBox* box : {m_difference, m_align, m_captions, m_tree, m_fold})
        m_content->addRow(box);
}

void ExportForm::offerViewsOfSearches()
{
    std::vector<std::string> heatIds(heatMapIds.begin(),
                                     heatMapIds.begin() + int(HeatMap::Traffic));
    for (const Track* track : m_screen.document.runs().all()) {
        if (track->series()) {
            addHeatIds(heatIds, *track->series());
            addLayerNames(m_layerNames[track->id()], *track->series());
        }
    }
    for (const std::string& id : heatIds)
        m_heat->addItem(toQt(nameOfHeat(id)), toQt(id));
    for (const std::string& name : curveNamesOf(m_screen.document.runs().shown()))
        m_plot->addItem(toQt(titleOfCurve(name)), toQt(name));
    if (std::ranges::any_of(m_screen.document.runs().all(), [](const Track* track) {
            return track->run() && track->run()->improvement(1);
        }))
        m_plot->addItem(Ui::tr("Cost against time"), toQt(ExportSettings::costAgainstTime));
}

void ExportForm::offerViewsOfPlans()
{
    for (const HeatMap heat : {HeatMap::None, HeatMap::Traffic, HeatMap::Waiting})
        m_heat->addItem(toQt(nameOfHeat(heatMapIds[int(heat)])), toQt(heatMapIds[int(heat)]));
    for (const std::string& name : planCurveNamesOf(m_screen.document.runs().shown()))
        m_plot->addItem(toQt(titleOfPlanCurve(name)), toQt(name));
    const std::tuple<QFormLayout*, QWidget*, QString> names[] = {
        {m_output, m_iterations, tr("Time steps")},
        {m_content, m_first, tr("From time step")},
        {m_content, m_last, tr("To time step")}};
    for (const auto& [form, field, name] : names)
        qobject_cast<QLabel*>(form->labelForField(described(field, field->objectName(), name)))
            ->setText(name);
    m_pacing->setItemText(EveryIteration, tr("Automatic, at a chosen rate"));
    m_pacing->setItemText(EveryNth, tr("Every Nth time step"));
    m_camera->setItemText(FollowingCamera, tr("The selected agent"));
    m_content->setRowVisible(m_tree, false);
}

void ExportForm::makePicturePage()
{
    const SceneStyle& style = m_screen.view.style();
    for (const Theme& theme : themes())
        m_theme->addItem(themeName(theme));
    showsPlans() ? offerViewsOfPlans() : offerViewsOfSearches();
    m_heat->setCurrentIndex(std::max(m_heat->findData(toQt(style.heatId())), 0));

    m_routeOnly->setChecked(style.isRouteOnly);
    auto* const grid = new QGridLayout;
    for (int row = 0; QCheckBox * box : {m_legend, m_counters, m_progress, m_pathSoFar, m_labels,
                                         m_arrows, m_rulers, m_routeOnly})
        grid->addWidget(box, row++, 0);
    for (QCheckBox* box : {m_pathSoFar, m_labels, m_arrows, m_routeOnly}) {
        if (showsPlans())
            box->hide();
    }
    const Problem& problem = m_screen.document.problemOf(m_screen.document.runs().active());
    for (std::size_t layer = 0, row = 0; layer < mapLayerIds.size(); ++layer) {
        QCheckBox* const box = m_layers.emplace_back(makeCheckBox(
            toQt(mapLayerIds[layer]), toQt(nameOf(MapLayer(layer))), style.shows(MapLayer(layer))));
        const bool applies = appliesTo(MapLayer(layer), problem)
                             && !(showsPlans() && MapLayer(layer) == MapLayer::Plugin);
        grid->addWidget(box, int(row), 1);
        if (applies)
            ++row;
        else
            box->hide();
    }
    QFormLayout* const form = addPage(tr("Picture"));
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_theme, m_heat, m_plot})
        addField(*form, field);
    form->addRow(grid);
}

void ExportForm::present(const ExportSettings& settings)
{
    m_format->setCurrentIndex(int(settings.format));
    const QSize size = settings.size.value_or(ExportSettings::defaultSize);
    m_size->setCurrentIndex(settings.size
                                ? int(std::ranges::find(presetSizes, size) - presetSizes.begin())
                                : croppedSize);
    m_pixelsWide->setValue(size.width());
    m_pixelsHigh->setValue(size.height());
    m_width->setValue(settings.widthMillimetres);
    m_iterations->setText(toQt(fmt::format("{}", fmt::join(settings.iterations, ", "))));
    m_camera->setCurrentIndex(settings.followsSearch ? FollowingCamera
                              : settings.view        ? CurrentView
                                                     : WholeMap);
    m_title->setText(toQt(settings.title));
    m_theme->setCurrentIndex(int(settings.style.theme - themes().data()));
    m_plot->setCurrentIndex(std::max(m_plot->findData(toQt(settings.plot)), 0));
    const std::pair<QCheckBox*, bool> boxes[] = {{m_difference, settings.difference.has_value()},
                                                 {m_align, settings.alignsByProgress},
                                                 {m_captions, settings.showsCaptions},
                                                 {m_tree, settings.showsTree && !showsPlans()},
                                                 {m_fold, settings.foldsTree},
                                                 {m_legend, settings.showsLegend},
                                                 {m_counters, settings.showsCounters},
                                                 {m_progress, settings.showsProgress},
                                                 {m_pathSoFar, settings.style.pathSoFar},
                                                 {m_labels, settings.style.labels},
                                                 {m_arrows, settings.style.arrows},
                                                 {m_rulers, settings.showsRulers}};
    for (const auto& [box, isChecked] : boxes)
        box->setChecked(isChecked);
    presentPacing(settings);
}

void ExportForm::presentPacing(const ExportSettings& settings)
{
    m_encoding->setCurrentIndex(int(settings.prefersSmall));
    m_pacing->setCurrentIndex(settings.duration          ? FixedLength
                              : settings.step            ? EveryNth
                              : settings.framesPerSecond ? EveryIteration
                                                         : AutomaticPacing);
    m_step->setValue(int(settings.step.value_or(m_step->value())));
    m_duration->setValue(settings.duration.value_or(m_duration->value()));
    m_rate->setValue(settings.framesPerSecond.value_or(m_rate->value()));
    m_hold->setValue(settings.holdSeconds);
    m_pause->setValue(settings.pauseSeconds);
    m_ease->setChecked(settings.startsSlowly);
    m_first->setValue(int(settings.firstIteration));
    m_last->setValue(int(settings.lastIteration.value_or(0)));
}

void ExportForm::showRelevantRows()
{
    const std::vector<SavedRun> chosen = m_runs.savedOf(chosenTracks());
    ExportSettings texts{.showsSearch = !showsPlans()};
    texts.takeTextsFrom(chosen);
    const bool hasCaptions = !texts.captions.empty();
    const bool isVideo = !isFigure(format());
    if (isVideo && m_size->currentIndex() == croppedSize)
        m_size->setCurrentIndex(1);
    const int pacing = m_pacing->currentIndex();
    const std::pair<QWidget*, bool> rows[] = {
        {m_pixelsWide, m_size->currentIndex() == customSize},
        {m_pixelsHigh, m_size->currentIndex() == customSize},
        {m_width, !isVideo},
        {m_iterations, !isVideo},
        {m_encoding, format() <= MediaFormat::WebM},
        {m_pacing, isVideo},
        {m_step, isVideo && pacing == EveryNth},
        {m_duration, isVideo && pacing == FixedLength},
        {m_rate, isVideo && pacing != AutomaticPacing},
        {m_hold, isVideo},
        {m_pause, isVideo && hasCaptions && m_captions->isChecked()},
        {m_ease, isVideo}};
    for (const auto& [field, isShown] : rows)
        m_output->setRowVisible(field, isShown);
    m_content->setRowVisible(m_first, isVideo);
    m_content->setRowVisible(m_last, isVideo);
    m_content->setRowVisible(m_difference, chosen.size() > 1 && !showsPlans());
    m_content->setRowVisible(m_align, chosen.size() > 1);
    m_content->setRowVisible(m_captions, hasCaptions);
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
    SceneStyle style = m_screen.view.style();
    style.theme = &themes()[m_theme->currentIndex()];
    style.labels = m_labels->isChecked();
    style.arrows = m_arrows->isChecked();
    style.pathSoFar = m_pathSoFar->isChecked();
    style.isRouteOnly = m_routeOnly->isChecked();
    style.chooseHeat(m_heat->currentData().toString().toStdString());
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        style.setShown(MapLayer(layer), m_layers[layer]->isChecked());
    // The command line would refuse a layer that none of its runs has.
    const auto choices = std::exchange(style.pluginLayers, {});
    const std::vector<RunId> chosen = chosenTracks();
    for (const auto& [id, names] : m_layerNames) {
        for (const std::string& name : names) {
            if (choices.contains(name) && std::ranges::count(chosen, id) > 0)
                style.pluginLayers[name] = choices.at(name);
        }
    }
    return style;
}

Result<ExportSettings> ExportForm::settings() const
{
    const int size = m_size->currentIndex();
    ExportSettings settings{
        .format = format(),
        .size = when(size != croppedSize,
                     size < customSize ? presetSizes[size]
                                       : QSize(m_pixelsWide->value(), m_pixelsHigh->value())),
        .alignsByProgress = m_align->isChecked(),
        .view = m_camera->currentIndex() == CurrentView ? m_screen.partInView : std::nullopt,
        .followsSearch = m_camera->currentIndex() == FollowingCamera,
        .difference =
            m_difference->isChecked() ? m_screen.differenceAmong(chosenTracks()) : std::nullopt,
        .showsSearch = m_screen.playback.plans().hasChoice() && !showsPlans(),
        .showsTree = m_tree->isChecked(),
        .foldsTree = m_fold->isChecked(),
        .style = sceneStyle(),
        .title = m_title->text().toStdString(),
        .showsLegend = m_legend->isChecked(),
        .showsCounters = m_counters->isChecked(),
        .showsProgress = m_progress->isChecked(),
        .showsRulers = m_rulers->isChecked(),
        .plot = m_plot->currentData().toString().toStdString(),
        .showsCaptions = m_captions->isChecked()};
    settings.takeTextsFrom(m_runs.savedOf(chosenTracks()));
    if (!isFigure(format())) {
        takePacing(settings);
        return settings;
    }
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

void ExportForm::takePacing(ExportSettings& settings) const
{
    const int pacing = m_pacing->currentIndex();
    settings.prefersSmall = m_encoding->currentIndex() == 1;
    settings.framesPerSecond = when(pacing != AutomaticPacing, m_rate->value());
    settings.step = when(pacing == EveryNth, std::uint64_t(m_step->value()));
    settings.duration = when(pacing == FixedLength, m_duration->value());
    settings.startsSlowly = m_ease->isChecked();
    settings.holdSeconds = m_hold->value();
    settings.pauseSeconds = m_pause->value();
    settings.firstIteration = m_first->value();
    settings.lastIteration = when(m_last->value() > 0, std::uint64_t(m_last->value()));
}

} // namespace pathscope
