#include "document/Document.h"

#include "grid/Patch.h"

namespace pathscope {

class Document::Command : public QUndoCommand
{
public:
    /// The edit has been made already, and `undoing` takes it back.
    Command(Document& document, const QString& name, Patch undoing)
        : QUndoCommand(name)
        , m_document(document)
        , m_patch(std::move(undoing))
    {}

    void undo() override
    {
        m_document.cancelStroke();
        m_patch.swapWith(m_document.m_problem);
        m_document.announceEdit();
    }

    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            undo();
    }

private:
    Document& m_document;
    Patch m_patch;
    bool m_isNew = true;
};

Document::Document(Activities& activities)
    : m_activities(activities)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::modificationChanged);
    reset({}, {});
}

void Document::reset(const Project& project, const QString& path)
{
    const auto earlier = std::exchange(m_tracks, {});
    m_problem = project.problem;
    m_beforeStroke.reset();
    m_path = path;
    m_source = {};
    m_hasUnsavedRuns = false;
    ++m_revision;
    ++m_generation;
    for (const SavedRun& saved : project.runs)
        add(std::make_unique<Track>(saved)).isShown =
            std::size_t(&saved - project.runs.data()) < mostShown;
    if (m_tracks.empty())
        add(std::make_unique<Track>(m_lastAlgorithm));
    m_active = m_tracks.front().get();
    m_undoStack.clear();
    emit wasReset();
    emit tracksChanged();
    emit problemChanged();
    emit modificationChanged();
    if (m_active->isLive() && m_isLive)
        search();
}

void Document::setSource(const QString& path, const OpenOptions& options)
{
    m_source = {path, options, m_problem.map};
    for (const auto& track : m_tracks) {
        if (!track->isLive())
            m_source.runs.push_back(track->run());
    }
    emit modificationChanged();
}

Project Document::project() const
{
    Project project{m_problem};
    for (const auto& track : m_tracks) {
        if (track->run())
            project.runs.push_back({track->run(), track->bookmarks});
    }
    return project;
}

void Document::edit(const QString& name, const Edit& change)
{
    dab(change);
    endStroke(name);
}

void Document::editInBackground(const QString& name,
                                const std::function<Result<>(Problem&, const Task&)>& change)
{
    using Edited = std::pair<Problem, std::optional<Patch>>;
    const auto work = [before = m_problem, change](const Task& task) {
        Problem after = before;
        return change(after, task).map([&] {
            return Edited(after,
                          after == before ? std::nullopt : std::optional(Patch(after, before)));
        });
    };
    m_activities.start(name, work,
                       [this, name, change, revision = m_revision,
                        generation = m_generation](Result<Edited> edited) {
                           if (generation != m_generation || !edited->second)
                               return;
                           // Made again, so that what the user did meanwhile is not lost.
                           if (revision != m_revision || m_beforeStroke) {
                               editInBackground(name, change);
                               return;
                           }
                           m_problem = std::move(edited->first);
                           m_undoStack.push(new Command(*this, name, std::move(*edited->second)));
                           announceEdit();
                       });
}

void Document::dab(const Edit& change)
{
    const Problem before = m_problem;
    if (!m_beforeStroke)
        m_beforeStroke = before;
    change(m_problem);
    if (m_problem != before)
        announceEdit();
}

void Document::endStroke(const QString& name)
{
    if (const auto before = std::exchange(m_beforeStroke, std::nullopt);
        before && *before != m_problem)
        m_undoStack.push(new Command(*this, name, Patch(m_problem, *before)));
}

void Document::cancelStroke()
{
    if (const auto before = std::exchange(m_beforeStroke, std::nullopt)) {
        m_problem = *before;
        announceEdit();
    }
}

void Document::announceEdit()
{
    ++m_revision;
    showLiveTrack();
    for (const auto& track : m_tracks) {
        // A stale run is dropped, even one that is hidden.
        if (track->isLive())
            m_isLive && track->isShown ? track->search(m_problem) : track->clear();
    }
    emit problemChanged();
}

void Document::markModified()
{
    m_hasUnsavedRuns = true;
    ++m_revision;
    emit modificationChanged();
    emit tracksChanged();
}

void Document::markSaved(const QString& path, std::uint64_t revision)
{
    if (revision != m_revision)
        return;
    // The file may have been the source, and now holds something else.
    if (path == m_source.path)
        m_source = {};
    m_path = path;
    m_hasUnsavedRuns = false;
    m_undoStack.setClean();
    emit modificationChanged();
}

std::vector<Track*> Document::shownTracks() const
{
    std::vector<Track*> shown;
    for (const auto& track : m_tracks) {
        if (track->isShown)
            shown.push_back(track.get());
    }
    return shown;
}

Track& Document::add(std::unique_ptr<Track> track)
{
    connect(track.get(), &Track::runChanged, this, &Document::runChanged);
    connect(track.get(), &Track::momentChanged, this, &Document::momentChanged);
    connect(track.get(), &Track::analysisChanged, this, &Document::analysisChanged);
    return *m_tracks.emplace_back(std::move(track));
}

void Document::show(Track& track)
{
    track.isShown = true;
    if (std::vector<Track*> others = shownTracks(); others.size() > mostShown) {
        std::erase_if(others,
                      [&](const Track* other) { return other == &track || other == m_active; });
        others.back()->isShown = false;
    }
    if (track.isLive() && !track.run() && m_isLive)
        track.search(m_problem);
}

/// Kept runs have their own maps, so an edit would not be seen in them.
void Document::showLiveTrack()
{
    if (std::ranges::any_of(shownTracks(), &Track::isLive))
        return;
    for (const auto& track : m_tracks)
        track->isShown = false;
    const auto live = std::ranges::find_if(m_tracks, &Track::isLive);
    m_active =
        live != m_tracks.end() ? live->get() : &add(std::make_unique<Track>(m_lastAlgorithm));
    m_active->isShown = true;
    emit tracksChanged();
}

void Document::activate(Track& track)
{
    if (&track == m_active)
        return;
    m_active->isShown = track.isShown;
    m_active = &track;
    show(track);
    emit tracksChanged();
}

void Document::setShown(Track& track, bool shown)
{
    if (shown)
        show(track);
    else if (shownTracks().size() > 1)
        track.isShown = false;
    if (!m_active->isShown)
        m_active = shownTracks().front();
    emit tracksChanged();
}

void Document::addRuns(const std::vector<SavedRun>& runs)
{
    for (const SavedRun& saved : runs)
        show(add(std::make_unique<Track>(saved)));
    emit tracksChanged();
}

void Document::compareWith(const Algorithm& algorithm)
{
    Track& track = add(std::make_unique<Track>(algorithm));
    track.search(m_problem);
    show(track);
    m_active = &track;
    emit tracksChanged();
}

void Document::remove(Track& track)
{
    const auto place = std::ranges::find(m_tracks, &track, &std::unique_ptr<Track>::get);
    const std::unique_ptr<Track> removed = std::move(*place);
    m_tracks.erase(place);
    if (m_tracks.empty())
        add(std::make_unique<Track>(m_lastAlgorithm));
    if (m_active == &track) {
        m_active = shownTracks().empty() ? m_tracks.front().get() : shownTracks().front();
        show(*m_active);
    }
    emit tracksChanged();
}

void Document::chooseAlgorithm(const Algorithm& algorithm)
{
    m_lastAlgorithm = algorithm;
    if (!m_active->isLive()) {
        compareWith(algorithm);
        return;
    }
    m_active->setAlgorithm(algorithm);
    m_active->search(m_problem);
    emit tracksChanged();
}

void Document::offerAlgorithm(const Algorithm& algorithm)
{
    if (m_lastAlgorithm)
        return;
    m_lastAlgorithm = algorithm;
    for (const auto& track : m_tracks) {
        if (track->isLive() && !track->algorithm()) {
            track->setAlgorithm(algorithm);
            track->search(m_problem);
        }
    }
    emit tracksChanged();
}

void Document::reloadAlgorithm(const Algorithm& algorithm)
{
    const auto renewed = [&](const std::optional<Algorithm>& earlier) -> std::optional<Algorithm> {
        if (!earlier || earlier->source() != algorithm.source())
            return std::nullopt;
        Algorithm result = algorithm;
        result.adoptValues(*earlier);
        return result;
    };
    if (const auto last = renewed(m_lastAlgorithm))
        m_lastAlgorithm = last;
    for (const auto& track : m_tracks) {
        if (const auto replacement = renewed(track->algorithm())) {
            track->setAlgorithm(*replacement);
            track->isShown ? track->search(m_problem) : track->clear();
        }
    }
    emit tracksChanged();
}

void Document::setLive(bool live)
{
    m_isLive = live;
    for (Track* track : shownTracks())
        show(*track);
}

void Document::search()
{
    showLiveTrack();
    for (Track* track : shownTracks()) {
        if (track->isLive())
            track->search(m_problem);
    }
}

void Document::stop()
{
    for (const auto& track : m_tracks)
        track->stop();
}

} // namespace pathscope
