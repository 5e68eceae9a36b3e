// A composition's panes, and what each shows at an iteration.
#include "exporter/Composition.h"

#include "analysis/Checks.h"
#include "base/LocalNames.h"
#include "exporter/Furnishing.h"

namespace pathscope {

Result<Composition> Composition::make(const std::vector<RunPointer>& runs,
                                      const ExportSettings& settings, const Task& task)
{
    PATHSCOPE_TRY(settings.validate());
    const std::size_t mapCount = settings.difference ? 1 : runs.size();
    if (runs.empty() || runs.size() > ExportSettings::mostRuns
        || mapCount * settings.stripLength() > ExportSettings::mostPanes)
        return fail(Text::tr("a picture shows from 1 to {0} runs, in at most {1} panes",
                             ExportSettings::mostRuns, ExportSettings::mostPanes));
    if (settings.difference && (runs.size() < 2 || *settings.difference >= runs.size()))
        return fail(Text::tr("a difference needs two runs, and one of them must be run {0}",
                             *settings.difference + 1));

    Composition composition;
    composition.m_settings = settings;
    composition.m_settings.showsSearch = !settings.showsPlansOf(runs);
    if (settings.isCropped() && !settings.style.theme->isDark()) {
        Theme onPaper = *settings.style.theme;
        onPaper.background = qRgb(255, 255, 255);
        composition.m_paperTheme = std::make_shared<const Theme>(onPaper);
        composition.m_settings.style.theme = composition.m_paperTheme.get();
    }
    PATHSCOPE_TRY(composition.takeRuns(runs, task));
    for (std::size_t place = 0; place < runs.size(); ++place) {
        for (std::size_t step = 0; step < settings.stripLength(); ++step) {
            if (settings.difference.value_or(place) == place)
                composition.addPane(place, settings.stripLength() > 1
                                               ? std::optional(settings.iterations[step])
                                               : std::nullopt);
        }
    }
    composition.layOut(task);
    PATHSCOPE_TRY(task.proceed());
    furnishMaps(composition.m_panes, settings, composition.layout().textSize);
    return composition;
}

Result<> Composition::takeRuns(const std::vector<RunPointer>& runs, const Task& task)
{
    const bool showsSearch = m_settings.showsSearch;
    m_clock = (showsSearch ? RunsClock::ofSearches
                           : RunsClock::ofPlans)(runs, m_settings.alignsByProgress);
    for (const RunPointer& run : runs) {
        const std::size_t place = m_sources.size();
        PlotPane::Source& source = m_sources.emplace_back(PlotPane::Source{
            run, nullptr,
            paragraphOf(place < m_settings.names.size() ? m_settings.names[place]
                                                        : localName(run->info().name))});
        PATHSCOPE_TRY(showsSearch ? takeSearch(source, task) : takePlan(source, task));
    }
    PATHSCOPE_TRY(checkChosenAgents());
    if (!m_settings.plot.empty())
        PATHSCOPE_TRY(PlotPane::make(m_sources, m_settings).map([this](PlotPane plot) {
            m_plot = std::move(plot);
        }));
    for (const std::uint64_t iteration : m_settings.iterations) {
        if (iteration > lastIteration())
            return fail(showsSearch ? Text::tr("there is no iteration {0}; the last is {1}",
                                               iteration, lastIteration())
                                    : Text::tr("there is no time step {0}; the last is {1}",
                                               iteration, lastIteration()));
    }
    std::ranges::stable_sort(m_settings.captions, {}, &Bookmark::iteration);
    return {};
}

Result<> Composition::takeSearch(PlotPane::Source& source, const Task& task)
{
    if (!m_settings.plot.empty() || needsSeries(m_settings.style, *source.run))
        source.series = std::make_shared<const Series>(SeriesBuilder(source.run).update(task));
    return task.proceed();
}

Result<> Composition::takePlan(PlotPane::Source& source, const Task& task)
{
    m_settings.style.labels = m_settings.style.arrows = false;
    Crowd& crowd = m_crowds.emplace_back(Crowd{source.run->plan()});
    source.series = std::make_shared<const Series>();
    if (!crowd.plan)
        return {};
    PATHSCOPE_TRY(studyPlan(*crowd.plan, source.run->problem(), task).map([&](PlanStudy study) {
        crowd.study = std::make_shared<const PlanStudy>(std::move(study));
        source.series = {crowd.study, &crowd.study->series};
    }));
    return checkRun(*source.run, task).map([&](CheckReport report) {
        crowd.report = std::make_shared<const CheckReport>(std::move(report));
    });
}

Result<> Composition::checkChosenAgents() const
{
    const std::vector<int>& chosen = m_settings.style.chosenAgents;
    std::size_t count = 0;
    for (const PlotPane::Source& source : m_sources)
        count = std::max(count, source.run->problem().agents.size());
    for (const int agent : chosen) {
        if (std::size_t(agent) >= count)
            return fail(
                Text::tr("there is no agent {0}; there are {1}, counted from 0", agent, count));
    }
    if (m_settings.followsSearch && !m_settings.showsSearch && chosen.empty())
        return fail(Text::tr("in a plan, the camera follows an agent; select one"));
    return {};
}

Pacing Composition::pacing() const
{
    constexpr double movesPerSecond = 4;
    std::optional<double> pace;
    for (const Crowd& crowd : m_crowds)
        pace =
            std::max(pace.value_or(0), crowd.plan ? movesPerSecond * crowd.plan->stepsPerMove : 0);
    return {m_settings, m_clock.last(), m_clock.stepTicks(), pace};
}

void Composition::addPane(std::size_t place, std::optional<std::uint64_t> fixedIteration)
{
    const RunPointer& run = m_sources[place].run;
    Pane& pane = m_panes.emplace_back(Pane{.cursor = Cursor(run),
                                           .fixedIteration = fixedIteration,
                                           .scene = {run->problem(), m_settings.style}});
    pane.scene.placesOnShow[0] = place;
    pane.scene.runNames[0] = m_sources[place].name.toStdString();
    if (!m_settings.showsSearch) {
        showPlanIn(pane);
        return;
    }
    if (m_settings.followsSearch)
        pane.camera.emplace(*run);
    for (const PlotPane::Source& source : m_sources) {
        if (source.series)
            pane.scene.takeIn(*source.series);
    }
    if (m_settings.difference) {
        const std::size_t other = place == 0 ? 1 : 0;
        pane.other.emplace(m_sources[other].run);
        pane.scene.placesOnShow[1] = other;
        pane.scene.runNames[1] = m_sources[other].name.toStdString();
    }
    if (m_settings.showsTree || livesOnlyInTree(*run)) {
        pane.tree.emplace(run, m_settings);
        pane.showsMap = !leavesMapBlank(*run);
    }
}

void Composition::showPlanIn(Pane& pane) const
{
    Scene& scene = pane.scene;
    const auto& plan = scene.crowd.emplace(m_crowds[scene.placesOnShow[0]]).plan;
    for (const Crowd& crowd : m_crowds) {
        if (crowd.study)
            scene.takeIn(*crowd.study);
    }
    if (m_settings.followsSearch && plan && scene.style.chosenAgents.front() < plan->agentCount())
        pane.camera.emplace(*plan, scene.style.chosenAgents.front(), scene.problem.map);
}

double Composition::figureIteration() const
{
    return double(m_settings.iterations.empty() ? lastIteration() : m_settings.iterations.back());
}

double Composition::tickOf(const Pane& pane) const
{
    return pane.fixedIteration ? double(*pane.fixedIteration) : m_iteration;
}

void Composition::seekScenes(double iteration, const Task& task)
{
    m_iteration = iteration;
    for (Pane& pane : m_panes) {
        if (std::optional<Crowd>& crowd = pane.scene.crowd) {
            crowd->time = crowd->plan
                              ? std::min<double>(
                                    m_clock.iterationAt(pane.scene.placesOnShow[0], tickOf(pane)),
                                    crowd->plan->lastStep())
                              : 0;
            continue;
        }
        const auto follow = [&](Cursor& cursor, MomentPointer& moment, std::size_t place) {
            const Position position = cursor.run()->log().endOf(
                std::uint64_t(m_clock.iterationAt(place, tickOf(pane)) + 1e-6));
            if (!moment || position != moment->state.position())
                moment = cursor.momentAt(position, task);
        };
        follow(pane.cursor, pane.scene.moment, pane.scene.placesOnShow[0]);
        if (pane.other)
            follow(*pane.other, pane.scene.other, pane.scene.placesOnShow[1]);
    }
}

void Composition::seekTo(double iteration, const Task& task)
{
    seekScenes(iteration, task);
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        Pane& pane = m_panes[index];
        if (pane.tree)
            pane.tree->show(pane.scene, layout().panes[index].tree.size(), task);
        if (pane.showsMap)
            pane.viewport =
                viewportOf(index, m_clock.progressAt(pane.scene.placesOnShow[0], tickOf(pane)));
    }
}

Viewport Composition::viewportOf(std::size_t index, double share) const
{
    const Pane& pane = m_panes[index];
    const Map& map = pane.scene.problem.map;
    const QRectF view =
        pane.camera ? pane.camera->viewAt(share) : m_settings.view.value_or(toRect(map.area()));
    const QSize size = layout().panes[index].scene.size();
    const double aspect = cellAspectOf(map);
    const bool snaps = !pane.camera && !m_settings.isCropped();
    Viewport tight = Viewport::fitting(view, size, snaps && m_settings.view, aspect);
    if (m_settings.view) {
        // The few pixels that rounding leaves over must not show a sliver of the next cells.
        const double filling =
            std::max(size.width() / view.width(), size.height() / (view.height() * aspect));
        if (!snaps && filling < 1.02 * tight.scale) {
            tight.scale = filling * 1.0001;
            tight.place(view.center(), QRectF({}, size).center());
        }
        return tight;
    }
    // Room for a marker that is larger than its cell, at the map's edge.
    const auto overhangOf = [&](double side) {
        return std::max(8 * pane.scene.pixelRatio / side - 0.5, 0.0);
    };
    const double across = overhangOf(tight.scale);
    const double down = overhangOf(tight.cellHeight());
    return Viewport::fitting(view.adjusted(-across, -down, across, down), size, snaps, aspect);
}

} // namespace pathscope
