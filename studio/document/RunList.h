#pragma once

#include "document/History.h"
#include "document/Lineup.h"
#include "document/Shelf.h"

namespace pathscope {

/// The runs of a document. Every change to them is one undo step. An id that is no longer in the
/// list is ignored.
class RunList : public QObject
{
    Q_OBJECT

public:
    /// `problem` is the document's own, which live runs search.
    RunList(History& history, const Problem& problem);

    std::vector<Track*> all() const;
    std::vector<Track*> shown() const;
    /// There always is one, and it is shown.
    Track& active() const { return *find(m_lineup.active); }
    Track* find(RunId id) const;
    /// Keeps a track for as long as work on it goes on, even if it leaves the list.
    std::shared_ptr<Track> share(const Track& track) const;

    /// No undo step, unless it changes which are shown.
    void activate(RunId id);
    void setShown(RunId id, bool isShown);
    void add(const std::vector<SavedRun>& runs);
    /// The last one gives way to a live run.
    void remove(RunId id);
    /// A copy of a live run that has finished, which edits and rebuilds leave alone.
    void keep(RunId id);
    void compareWith(const Algorithm& algorithm);
    /// For the active run or, if that is kept, for a new one.
    void choose(const Algorithm& algorithm);
    /// An empty label gives it back its own name.
    void rename(RunId id, const std::string& label);
    void toggleBookmark(RunId id, const Bookmark& bookmark);
    /// Sets one, or renames the one at that iteration.
    void nameBookmark(RunId id, const Bookmark& bookmark);
    /// Brings a live run on show, if there is none.
    void showLiveRun();

    /// Makes these known to live runs. Those that use an earlier build are searched again.
    void install(const std::vector<Algorithm>& algorithms);
    void uninstall(const std::string& source);

    /// What live runs are asked.
    Algorithm::Asked asked() const;

    /// Whether a kept run was searched on another map, or for another query, than the document's.
    bool isOfOtherProblem(const Track& track) const
    {
        return !track.isLive() && track.run()->problem() != m_problem;
    }

    /// The rest is for Document, which makes its own undo steps, and for Saver.
    void reset(const std::vector<SavedRun>& runs, std::size_t activeIndex);
    std::vector<SavedRun> saved() const;
    void setAside(Track::Occasion occasion);
    /// One with a live run on show for the problem that is about to be the document's, unless there
    /// is one already. No pane moves.
    std::optional<Lineup> lineupWithLiveRun(const Problem& next);
    void swapWith(Lineup& lineup);

signals:
    /// The list, or which are shown or active, or their settings or algorithms.
    void changed();
    /// The signals of any track.
    void runChanged();
    void momentChanged();
    void analysisChanged();
    void checkFailed(const QString& cause);

private:
    std::shared_ptr<Track> makeTrack(const SavedRun& saved);
    void change(const QString& name, const std::function<void(Lineup&)>& edit);
    void change(const QString& name, RunId id, const std::function<void(Lineup&)>& edit);
    void configureTracks();
    Recipe& lastRecipeFor(const Problem& problem) { return m_lastRecipes[problem.hasAgents()]; }

    History& m_history;
    const Problem& m_problem;
    Shelf m_shelf;
    /// For one path, and for many agents.
    std::array<Recipe, 2> m_lastRecipes{
        Recipe{.id = Algorithm::usualIdFor(Algorithm::Asked::Path), .name = "A*"},
        Recipe{.id = Algorithm::usualIdFor(Algorithm::Asked::Plan), .name = "LaCAM"}};
    Lineup m_lineup;
    std::uint64_t m_lastId = 0;
};

} // namespace pathscope
