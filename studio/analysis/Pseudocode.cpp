#include "analysis/Pseudocode.h"

#include "analysis/Beats.h"
#include "base/Strings.h"

namespace pathscope {

namespace {

bool isCue(std::string_view word)
{
    static const auto cues =
        split("prepared start expand expand-backward generate generate-backward improve shortcut "
              "rewire key remove push pop refuse solution reset note coarse goal fail move replan");
    return word.starts_with('@') && std::ranges::count(cues, word.substr(1)) > 0;
}

PseudocodeLine pseudocodeLineOf(std::string_view text)
{
    PseudocodeLine line;
    for (;;) {
        text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
        const std::string_view word = text.substr(text.find_last_of(" \t") + 1);
        if (!isCue(word))
            break;
        line.cues.emplace(line.cues.begin(), word.substr(1));
        text.remove_suffix(word.size());
    }
    for (const char letter : text)
        line.text += letter == '\t' ? std::string(2, ' ') : std::string(1, letter);
    return line;
}

Cues cuesOfGenerating(const Run& run, const SearchState& before)
{
    const Event& event = run.log()[before.position()];
    const SearchState::Side side = SearchState::sideOf(event);
    const bool hasParent = event.parent() != noNode;
    const std::pair<bool, std::string_view> cases[] = {
        {!hasParent && !std::isinf(event.g()), "start"},
        {before.current().kind() == EventKind::Replan, "replan"},
        {event.kind() == EventKind::PathPush, "push"},
        {side == SearchState::Backward, "generate-backward"},
        {isRewiring(run.log(), before.position()), "rewire"},
        {hasParent && event.parent() != before.current().node(), "shortcut"},
        {before.known(event.node(), side).has_value(), "improve"},
        {true, "generate"}};
    Cues cues;
    for (const auto& [holds, cue] : cases) {
        if (holds)
            cues.push_back(cue);
    }
    return cues;
}

Cues cuesOfKind(EventKind kind)
{
    if (kinds::keying.contains(kind))
        return {"key"};
    if (kinds::removing.contains(kind))
        return {"remove"};
    switch (kind) {
    case EventKind::Expand:
    case EventKind::Visit:
        return {"expand"};
    case EventKind::ExpandBackward:
        return {"expand-backward", "expand"};
    case EventKind::PathPop:
        return {"pop"};
    case EventKind::Refuse:
        return {"refuse"};
    case EventKind::Solution:
        return {"solution"};
    case EventKind::Reset:
        return {"reset"};
    case EventKind::Note:
        return {"note"};
    case EventKind::Move:
        return {"move"};
    case EventKind::Replan:
        return {"replan"};
    default:
        return {};
    }
}

/// A real-time search answers with its next moves, and not with a way to the goal.
Cues cuesOfAnswer(const Event& answer, const Outcome& outcome)
{
    if (std::isinf(answer.planCost()))
        return {"fail"};
    return {outcome.has(PATHSCOPE_REAL_TIME) ? "move" : "goal"};
}

} // namespace

Pseudocode parsePseudocode(std::string_view text)
{
    Pseudocode code;
    std::size_t shared = std::string::npos;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        PseudocodeLine line = pseudocodeLineOf(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
        shared = std::min(shared, line.text.find_first_not_of(' '));
        if (!code.empty() || !line.text.empty())
            code.push_back(std::move(line));
    }
    while (!code.empty() && code.back().text.empty())
        code.pop_back();
    for (PseudocodeLine& line : code)
        line.text.erase(0, shared);
    return code;
}

Cues cuesOfNextEvent(const Run& run, const SearchState& before)
{
    const Event& event = run.log()[before.position()];
    if (event.kind() == EventKind::Answer)
        return cuesOfAnswer(event, *run.outcome());
    if (event.kind() == EventKind::Move || event.kind() == EventKind::Replan)
        return cuesOfKind(event.kind());
    // The host wipes the picture for a new search, which is not the algorithm's own starting over.
    if (event.kind() == EventKind::Reset && before.position() > 0
        && run.log()[before.position() - 1].kind() == EventKind::Replan)
        return {"replan"};
    Cues cues = kinds::generating.contains(event.kind()) ? cuesOfGenerating(run, before)
                                                         : cuesOfKind(event.kind());
    if ((event.kind() == EventKind::Reset ? event.blockSize() : before.blockSize()) > 1)
        cues.insert(cues.begin(), "coarse");
    return cues;
}

Cues cuesOfEnding(const Outcome& outcome)
{
    if (outcome.status == Status::Solved)
        return {"goal"};
    return outcome.status == Status::NoPath ? Cues{"fail"} : Cues();
}

std::optional<std::size_t> lineFor(const Pseudocode& code, const Cues& cues)
{
    for (const std::string_view cue : cues) {
        for (std::size_t index = 0; index < code.size(); ++index) {
            if (std::ranges::count(code[index].cues, cue) > 0)
                return index;
        }
    }
    return std::nullopt;
}

} // namespace pathscope
