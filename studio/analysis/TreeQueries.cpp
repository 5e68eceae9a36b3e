#include "analysis/TreeQueries.h"

namespace pathscope {

namespace {

/// The events between those of these kinds on each side of a position.
std::pair<Position, Position> between(const EventLog& log, KindSet bounds, Position position)
{
    const std::uint64_t count = log.countsBefore(position).of(bounds);
    return {count > 0 ? log.find(bounds, count - 1) : 0, log.find(bounds, count)};
}

bool clearsTheTree(const Event& event)
{
    return event.kind() == EventKind::Reset
           || (event.kind() == EventKind::Replan && event.isAfresh());
}

/// A solution often comes as a line without nodes. This follows it down each side's tree, as far as
/// there are nodes on it, and takes the cheapest of those that get equally far.
std::vector<SearchTree::Index> tipsAlong(const std::vector<RealPoint>& line, const SearchTree& tree,
                                         const SearchState& state)
{
    using Index = SearchTree::Index;
    std::map<std::pair<double, double>, std::size_t> steps;
    for (std::size_t step = 0; step < line.size(); ++step) {
        if (!std::isnan(line[step].x + line[step].y))
            steps[{line[step].x, line[step].y}] = step;
    }
    struct Tip
    {
        Index index = SearchTree::none;
        std::size_t progress = 0;
        float g = 0;
    };
    std::array<Tip, 2> tips;
    std::vector<std::span<const SearchTree::Item>> waiting{tree.level(0)};
    while (!waiting.empty()) {
        const auto siblings = waiting.back();
        waiting.pop_back();
        for (const SearchTree::Item& item : siblings) {
            const auto known = state.known(item.node, item.side);
            const auto place = state.nodes().placeOf(item.node);
            if (!known || !place || std::isnan(place->x + place->y))
                continue;
            const auto step = steps.find({place->x, place->y});
            if (step == steps.end())
                continue;
            waiting.push_back(tree.items().subspan(item.firstChild, item.childCount));
            const std::size_t progress =
                item.side == SearchState::Forward ? step->second + 1 : line.size() - step->second;
            if (Tip& tip = tips[item.side];
                progress > tip.progress || (progress == tip.progress && known->record.g < tip.g))
                tip = {tree.indexOf(item), progress, known->record.g};
        }
    }
    // After a reset, the tree may hold only the beginning of an earlier solution.
    std::vector<Index> found;
    for (const Tip& tip : tips) {
        if (tip.progress > 0 && tips[0].progress + tips[1].progress >= line.size())
            found.push_back(tip.index);
    }
    return found;
}

} // namespace

bool livesOnlyInTree(const Run& run)
{
    constexpr std::uint64_t samples = 200;
    const EventLog& log = run.log();
    const std::uint64_t count = log.countsBefore(log.size()).of(kinds::movingANode);
    if (count == 0 || run.nodes().ownCount() == 0)
        return false;
    for (std::uint64_t ordinal = 0; ordinal < count; ordinal += count / samples + 1) {
        if (run.nodes().placeOf(log[log.find(kinds::movingANode, ordinal)].node()))
            return false;
    }
    return true;
}

bool leavesMapBlank(const Run& run)
{
    const EventLog& log = run.log();
    return log.countsBefore(log.size()).of({EventKind::Paint, EventKind::Draw}) == 0
           && livesOnlyInTree(run);
}

std::vector<SearchTree::Index> findSolutionTips(const SearchTree& tree, const Moment& moment)
{
    if (tree.items().empty())
        return {};
    const SearchState& state = moment.state;
    const bool isSolved = moment.pathKind == Moment::PathKind::Solved;
    const auto tipAt = [&](Node node) {
        const auto forward = state.known(node, SearchState::Forward);
        const auto known = forward ? forward : state.known(node);
        const auto index = known ? tree.find({node, known->side}) : SearchTree::none;
        return index == SearchTree::none ? std::vector<SearchTree::Index>() : std::vector{index};
    };
    if (const auto& walk = state.walk(); walk && !walk->isSearching()) {
        // The tree is that of the last search, whose answer is not the way that was walked.
        const Cell goal = state.geometry().cellAt(moment.run->problem().goal.value_or(Point()));
        const bool isForward = !state.known(goal, SearchState::Backward);
        const Node tip = isForward ? goal : state.geometry().cellAt(walk->robot());
        return moment.plan.empty() && !isSolved ? std::vector<SearchTree::Index>() : tipAt(tip);
    }
    std::vector<SearchTree::Index> tips;
    if (state.solution() && !(moment.isFinal && moment.outcome->route))
        tips = tipAt(state.solution()->node());
    if (const auto& line = isSolved ? moment.path : moment.bestPath; tips.empty() && !line.empty())
        tips = tipsAlong(line, tree, state);
    if (tips.empty() && state.bestBranch() && !state.bestBranch()->empty())
        tips = tipAt(state.bestBranch()->back());
    if (tips.empty() && moment.isFinal && moment.outcome->status == Status::Solved) {
        // The goal of a search over intervals is no node of it: the last that it expands sees it.
        const bool isNode = state.solution() && state.known(state.solution()->node());
        tips = tipAt(isNode ? state.solution()->node() : state.current().node());
    }
    return tips;
}

std::optional<Position> nearestEventOf(const EventLog& log, TreeNode id, KindSet wanted,
                                       Position position, const Task& task)
{
    const auto matches = [&](const Event& event) {
        return event.node() == id.node && wanted.contains(event.kind())
               && SearchState::sideOf(event) == id.side;
    };
    for (Position index = position;
         index > 0 && !clearsTheTree(log[index - 1]) && !task.isCancelled(); --index) {
        if (matches(log[index - 1]))
            return index - 1;
    }
    for (Position index = position;
         index < log.size() && !clearsTheTree(log[index]) && !task.isCancelled(); ++index) {
        if (matches(log[index]))
            return index;
    }
    return std::nullopt;
}

MomentPointer TreeHorizon::after(const Moment& moment, Position mostEvents, const Task& task)
{
    if (!run()->isFinished())
        return nullptr;
    const auto [begin, end] =
        between(run()->log(), {EventKind::Reset, EventKind::Replan}, moment.state.position());
    if (end - begin > mostEvents)
        return nullptr;
    if (!m_end || m_end->state.position() != end)
        m_end = m_cursor.momentAt(end, task);
    return m_end;
}

} // namespace pathscope
