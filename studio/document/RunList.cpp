#include "document/RunList.h"

#include "solvers/Search.h"

namespace pathscope {

RunList::RunList(History& history, const Problem& problem)
    : m_history(history)
    , m_problem(problem)
{
    connect(&history, &History::stepBeginning, this, [this] { setAside(Track::Occasion::Step); });
    connect(&history, &History::swapped, this, [this] {
        for (Track* track : all())
            track->recall(m_problem);
    });
}

std::vector<Track*> RunList::all() const
{
    std::vector<Track*> tracks;
    tracks.reserve(m_lineup.entries.size());
    for (const Lineup::Entry& entry : m_lineup.entries)
        tracks.push_back(entry.track.get());
    return tracks;
}

std::vector<Track*> RunList::shown() const
{
    std::vector<Track*> tracks;
    for (const Lineup::Entry& entry : m_lineup.entries) {
        if (entry.isShown())
            tracks.push_back(entry.track.get());
    }
    return tracks;
}

Algorithm::Asked RunList::asked() const
{
    return askedBy(m_problem);
}

Track* RunList::find(RunId id) const
{
    const auto found = std::ranges::find(m_lineup.entries, id, &Lineup::Entry::id);
    return found != m_lineup.entries.end() ? found->track.get() : nullptr;
}

std::shared_ptr<Track> RunList::share(const Track& track) const
{
    return std::ranges::find(m_lineup.entries, track.id(), &Lineup::Entry::id)->track;
}

void RunList::activate(RunId id)
{
    if (id != m_lineup.active)
        change(tr("Show Run"), id, [id](Lineup& lineup) { lineup.activate(id); });
}

void RunList::setShown(RunId id, bool isShown)
{
    change(isShown ? tr("Show Run") : tr("Hide Run"), id,
           [=](Lineup& lineup) { isShown ? lineup.show(id) : lineup.hide(id); });
}

void RunList::add(const std::vector<SavedRun>& runs)
{
    change(tr("Add Run"), [&](Lineup& lineup) {
        for (const SavedRun& saved : runs)
            lineup.add(
                makeTrack({.run = saved.run, .bookmarks = saved.bookmarks, .label = saved.label}));
    });
}

void RunList::remove(RunId id)
{
    change(tr("Remove Run"), id, [&](Lineup& lineup) {
        if (lineup.entries.size() == 1)
            lineup.add(makeTrack({.recipe = lastRecipeFor(m_problem)}));
        lineup.remove(id);
    });
}

void RunList::keep(RunId id)
{
    change(tr("Keep Run"), id, [&](Lineup& lineup) {
        if (const Track& live = *find(id); live.isLive() && live.state() == Track::State::Done)
            lineup.add(makeTrack({.run = live.run(),
                                  .bookmarks = live.bookmarks(),
                                  .label = live.settings().label}));
    });
}

void RunList::compareWith(const Algorithm& algorithm)
{
    m_shelf.install(algorithm);
    change(tr("Add Run"), [&](Lineup& lineup) {
        const auto track = makeTrack({.recipe = recipeOf(algorithm)});
        track->enter(Track::State::Due);
        lineup.add(track);
        lineup.activate(track->id());
    });
}

void RunList::choose(const Algorithm& algorithm)
{
    if (algorithm.answers(asked()))
        lastRecipeFor(m_problem) = recipeOf(algorithm);
    if (!active().isLive()) {
        compareWith(algorithm);
        return;
    }
    m_shelf.install(algorithm);
    const bool isSame =
        active().algorithm() && active().algorithm()->source() == algorithm.source();
    change(isSame ? tr("Change Parameter") : tr("Change Algorithm"), [&](Lineup& lineup) {
        Lineup::Entry& entry = lineup.at(lineup.active);
        // A recipe that says the same in other words would make an undo step that does nothing.
        if (!isSame || active().algorithm()->values != algorithm.values)
            entry.settings.recipe = recipeOf(algorithm);
        // The label was given to another algorithm.
        if (!isSame)
            entry.settings.label.clear();
        if (!entry.track->run())
            entry.track->enter(Track::State::Due);
    });
}

void RunList::rename(RunId id, const std::string& label)
{
    change(tr("Rename Run"), id, [&](Lineup& lineup) { lineup.at(id).settings.label = label; });
}

void RunList::nameBookmark(RunId id, const Bookmark& bookmark)
{
    change(tr("Bookmark"), id, [&](Lineup& lineup) {
        std::vector<Bookmark>& bookmarks = lineup.at(id).settings.bookmarks;
        const auto here =
            std::ranges::equal_range(bookmarks, bookmark.iteration, {}, &Bookmark::iteration);
        bookmarks.insert(bookmarks.erase(here.begin(), here.end()), bookmark);
    });
}

void RunList::toggleBookmark(RunId id, const Bookmark& bookmark)
{
    change(tr("Bookmark"), id, [&](Lineup& lineup) {
        std::vector<Bookmark>& bookmarks = lineup.at(id).settings.bookmarks;
        const auto here = std::ranges::find(bookmarks, bookmark.iteration, &Bookmark::iteration);
        if (here != bookmarks.end()) {
            bookmarks.erase(here);
            return;
        }
        bookmarks.push_back(bookmark);
        std::ranges::stable_sort(bookmarks, {}, &Bookmark::iteration);
    });
}

void RunList::showLiveRun()
{
    change(tr("Show Run"),
           [this](Lineup& lineup) { lineup = lineupWithLiveRun(m_problem).value_or(lineup); });
}

std::optional<Lineup> RunList::lineupWithLiveRun(const Problem& next)
{
    const bool isOfSameKind = askedBy(next) == asked();
    const auto suits = [&](const Track* track) {
        return track->isLive()
               && (isOfSameKind
                   || (track->algorithm() && track->algorithm()->answers(askedBy(next))));
    };
    if (std::ranges::any_of(shown(), suits))
        return std::nullopt;
    Lineup lineup = m_lineup;
    if (active().isLive()) {
        lineup.at(lineup.active).settings = {.recipe = lastRecipeFor(next)};
        return lineup;
    }
    const std::vector<Track*> tracks = all();
    if (const auto live = std::ranges::find_if(tracks, suits); live != tracks.end()) {
        lineup.replaceActiveWith((*live)->id());
        return lineup;
    }
    // The pane goes on showing the same algorithm, where it can.
    const Recipe same = recipeOf(active().run()->info());
    lineup.add(makeTrack({.recipe = isOfSameKind && m_shelf.find(same) ? same : lastRecipeFor(next),
                          .isShown = false}));
    lineup.replaceActiveWith(lineup.entries.back().id());
    return lineup;
}

void RunList::install(const std::vector<Algorithm>& algorithms)
{
    for (const Algorithm& algorithm : algorithms)
        m_shelf.install(algorithm);
    configureTracks();
}

void RunList::uninstall(const std::string& source)
{
    m_shelf.uninstall(source);
    configureTracks();
}

void RunList::reset(const std::vector<SavedRun>& runs, std::size_t activeIndex)
{
    Lineup lineup;
    std::size_t shownCount = 0;
    for (SavedRun saved : runs) {
        saved.isShown = saved.isShown && ++shownCount <= Lineup::mostShown;
        if (saved.run || saved.recipe)
            lineup.add(makeTrack(saved));
    }
    if (lineup.entries.empty())
        lineup.add(makeTrack({.recipe = lastRecipeFor(m_problem)}));
    lineup.active = lineup.entries[activeIndex < lineup.entries.size() ? activeIndex : 0].id();
    lineup.show(lineup.active);
    swapWith(lineup);
}

std::vector<SavedRun> RunList::saved() const
{
    std::vector<SavedRun> runs;
    for (const Track* track : all())
        runs.push_back({track->state() == Track::State::Due ? nullptr : track->run(),
                        track->bookmarks(), track->settings().recipe, track->isShown(), false,
                        track->settings().label});
    return runs;
}

void RunList::setAside(Track::Occasion occasion)
{
    for (Track* track : all())
        track->setAside(occasion);
}

void RunList::swapWith(Lineup& lineup)
{
    std::swap(m_lineup, lineup);
    configureTracks();
}

std::shared_ptr<Track> RunList::makeTrack(const SavedRun& saved)
{
    auto track = std::make_shared<Track>(RunId(++m_lastId), saved);
    connect(track.get(), &Track::runChanged, this, &RunList::runChanged);
    connect(track.get(), &Track::momentChanged, this, &RunList::momentChanged);
    connect(track.get(), &Track::analysisChanged, this, &RunList::analysisChanged);
    connect(track.get(), &Track::checkFailed, this, &RunList::checkFailed);
    return track;
}

void RunList::change(const QString& name, const std::function<void(Lineup&)>& edit)
{
    m_history.beginStep();
    Lineup other = m_lineup;
    edit(other);
    swapWith(other);
    if (other.entries != m_lineup.entries)
        m_history.record(name, [this, other]() mutable { swapWith(other); });
}

void RunList::change(const QString& name, RunId id, const std::function<void(Lineup&)>& edit)
{
    change(name, [&](Lineup& lineup) {
        if (lineup.contains(id))
            edit(lineup);
    });
}

void RunList::configureTracks()
{
    for (const auto& [track, settings] : m_lineup.entries) {
        // Nothing counts as missing before the first algorithms have been found.
        const bool isSought = settings.recipe && !m_shelf.isEmpty();
        track->configure(settings, isSought ? m_shelf.find(*settings.recipe) : fail({}), m_problem);
    }
    emit changed();
}

} // namespace pathscope
