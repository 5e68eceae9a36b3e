#include "ui/presentation/Narrator.h"

#include "analysis/Beats.h"
#include "base/LocalNames.h"
#include "ui/Words.h"
#include "ui/presentation/Explanations.h"
#include "ui/presentation/WalkExplanations.h"

namespace pathscope {

namespace {

/// It is translated as a whole, so that a user's own is never half in another language.
Pseudocode inUsersLanguage(Pseudocode code)
{
    std::vector<std::string> lines;
    std::ranges::transform(code, std::back_inserter(lines), &PseudocodeLine::text);
    const Pseudocode local = parsePseudocode(localName(joined(lines, "\n")));
    for (std::size_t index = 0; local.size() == code.size() && index < code.size(); ++index)
        code[index].text = local[index].text;
    return code;
}

/// Leaves the cursor just before `beat`.
void lightLines(Narration& narration, Cursor& cursor, Position beat, const Task& task)
{
    constexpr Position mostEvents = 64;
    const Run& run = *cursor.run();
    const std::uint64_t iteration = run.log().iterationAt(beat + 1);
    const Position begin =
        iteration == 0 ? 0 : run.log().find(kinds::beginningAnIteration, iteration - 1);
    for (Position index = std::max(begin, beat - std::min(beat, mostEvents)); index <= beat;
         ++index) {
        if (beatAt(run.log(), index + 1) != index)
            continue;
        cursor.seekTo(index, task);
        narration.litLine = lineFor(narration.code, cuesOfNextEvent(run, cursor.state()));
        if (narration.litLine)
            narration.earlierLines.insert(*narration.litLine);
    }
}

Narration narrationOf(const Moment& moment, Cursor& cursor, Pseudocode code, bool isRead,
                      const Task& task)
{
    Narration narration{.code = std::move(code)};
    const Run& run = *moment.run;
    if (const auto beat = beatAt(run.log(), moment.state.position())) {
        lightLines(narration, cursor, *beat, task);
        if (isRead) {
            narration.sentence = explainNextEvent(
                run, cursor.state(), {searchedMap(run, cursor.state()), run.problem().rules});
            // The ring round a subject would hide the robot.
            if (const Event& event = run.log()[*beat]; !kinds::ofTheWalk.contains(event.kind()))
                narration.subject = event.node();
        }
    } else if (moment.state.position() > 0) {
        narration.sentence = Ui::tr("The algorithm has prepared the map.");
        narration.litLine = lineFor(narration.code, {"prepared"});
    } else if (!moment.isFinal) {
        narration.sentence = Ui::tr("The search has not begun.");
    }
    if (moment.isFinal && moment.state.walk()) {
        // Its last search ended earlier, and lit its line then.
        narration.sentence =
            (narration.sentence + ' ' + explainEndOfWalk(*moment.outcome)).trimmed();
    } else if (moment.isFinal) {
        narration.sentence = (narration.sentence + ' ' + explainEnding(*moment.outcome)).trimmed();
        if (const auto line = lineFor(narration.code, cuesOfEnding(*moment.outcome)))
            narration.litLine = line;
    }
    return narration;
}

} // namespace

Narrator::Narrator(const AlgorithmLibrary& library, const Playback& playback, Listener listener)
    : m_library(library)
    , m_playback(playback)
    , m_listener(std::move(listener))
{}

/// A kept run borrows that of the installed algorithm.
std::string Narrator::pseudocodeOf(const Track& track) const
{
    if (track.algorithm())
        return track.algorithm()->pseudocode;
    if (!track.run() || track.run()->info().origin != RunInfo::Origin::Plugin)
        return {};
    const std::string& label = track.run()->info().algorithm;
    const std::vector<Algorithm> installed = m_library.installed();
    const auto maker =
        std::ranges::find(installed, label.substr(0, label.find(':')), &Algorithm::id);
    return maker == installed.end() ? std::string() : maker->pseudocode;
}

void Narrator::narrate(const Track& track)
{
    Pseudocode code = inUsersLanguage(parsePseudocode(pseudocodeOf(track)));
    const MomentPointer moment = track.run() ? track.moment() : nullptr;
    if (!moment) {
        m_job.abandon();
        m_cursor = nullptr;
        m_listener({.code = std::move(code)});
        return;
    }
    if (!m_cursor || m_cursor->run() != moment->run)
        m_cursor = freedInBackground(std::make_shared<Cursor>(moment->run));
    constexpr double fastestReadable = 2;
    const bool isRead = m_playback.direction() == Playback::Direction::Paused
                        || Playback::speeds[m_playback.speedIndex()] <= fastestReadable;
    m_job.enqueue(
        [moment, cursor = m_cursor, code = std::move(code), isRead](const Task& task) {
            return narrationOf(*moment, *cursor, code, isRead, task);
        },
        m_listener);
}

} // namespace pathscope
