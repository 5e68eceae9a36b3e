#pragma once

#include "document/Replay.h"
#include "formats/Project.h"
#include "solvers/Algorithm.h"

namespace pathscope {

/// Stays with a run through every change to the list, and is never given to another.
enum class RunId : std::uint64_t {};

/// One entry in the list of runs. A live track searches the document's map again after each edit;
/// a kept one has its own map, and never changes.
class Track : public Replay
{
    Q_OBJECT

public:
    enum class State {
        Idle,      ///< it has no recording, and none is asked for
        Due,       ///< it is searched as soon as the search before makes way
        Searching, ///< its recording grows
        Refused,   ///< its algorithm cannot be asked this problem
        Loading,   ///< its recording is being read from a file
        Unread,    ///< that was cancelled, so the file has more than is here
        Done,
    };

    /// What the user has chosen, which undo brings back.
    struct Settings
    {
        std::optional<Recipe> recipe;
        bool isShown = true;
        std::vector<Bookmark> bookmarks;
        std::string label;

        friend bool operator==(const Settings&, const Settings&) = default;
    };

    Track(RunId id, const SavedRun& saved);

    RunId id() const { return m_id; }
    /// Its label, if it has one.
    QString name() const;
    /// The name, and whether it is kept.
    QString caption() const { return isLive() ? name() : tr("%1 (kept)").arg(name()); }

    const Settings& settings() const { return m_settings; }
    bool isShown() const { return m_settings.isShown; }
    const std::vector<Bookmark>& bookmarks() const { return m_settings.bookmarks; }
    /// `installed` is what the recipe names, if there is one. Another algorithm than before drops
    /// the recording. `problem` is the document's.
    void configure(const Settings& settings, const Result<Algorithm>& installed,
                   const Problem& problem);

    /// A run whose algorithm is missing stays kept, if it has a recording to keep.
    bool isLive() const { return m_algorithm || !run(); }
    const std::optional<Algorithm>& algorithm() const { return m_algorithm; }
    /// In a word or two.
    QString statusText() const;
    /// What a user should know of it that its outcome does not say, if anything.
    QString remark() const;

    /// Whether the algorithm has been changed since it made the recording.
    bool isOfOtherBuild() const;

    State state() const { return m_state; }
    bool isSearching() const { return m_state == State::Due || m_state == State::Searching; }
    /// Whether more events are on their way.
    bool isRunning() const { return isSearching() || m_state == State::Loading; }
    /// Keeps the recording.
    void enter(State state);
    void enter(State state, RunPointer recording);
    void refuse(const Error& why);
    /// For remark(), until it has another recording.
    void explainStop(const QString& why) { m_whyStopped = why; }

    /// A live run remembers two recordings, so that undo need not repeat a long search: the one
    /// before the latest step, and the one in the file.
    enum class Occasion { Step, Saving };
    void setAside(Occasion occasion);
    /// Takes up one of those, if it lacks a recording and that is of this problem and algorithm.
    void recall(const Problem& problem);

    std::uint64_t lastIteration() const { return run() ? run()->log().iterationCount() - 1 : 0; }

private:
    RunId m_id;
    Settings m_settings;
    std::optional<Algorithm> m_algorithm;
    State m_state = State::Idle;
    bool m_wasCutShort; ///< the recording that it began with, until a search takes its place
    RunPointer m_beforeStep;
    RunPointer m_saved;
    QString m_refusal;
    QString m_whyMissing;
    QString m_whyStopped;
};

/// Those that any of the runs has, each once. Before there is a run, those that most have.
std::vector<std::string> curveNamesOf(const std::vector<Track*>& tracks);
/// Likewise for their plans.
std::vector<std::string> planCurveNamesOf(const std::vector<Track*>& tracks);

} // namespace pathscope
