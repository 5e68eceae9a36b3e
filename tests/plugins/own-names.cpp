// Follows the manual of 1.0, and has its own types under names that the SDK has taken since.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

struct Node
{
    Cell cell;
};
using Key = Cost;
using Answer = Path;
enum class Shape { Diamond };
struct Measure
{
    Shape shape = Shape::Diamond;
    Heuristic heuristic;
};
struct RealPoint
{
};
struct ShapeId
{
};
struct StateTable
{
};
struct StateHash
{
};
struct KeyedList
{
};
constexpr Node noNode{noCell};
constexpr Key unstated = 0;

class OwnNames
{
public:
    static Description describe()
    {
        return {.id = "own-names", .name = "Own names", .traits = aStarTraits};
    }

    explicit OwnNames(const Grid& grid)
        : m_grid(grid)
        , m_search(grid)
    {}

    Answer search(Query query, Trace trace)
    {
        const Measure measure{.heuristic = m_grid.heuristicTo(query.goal)};
        trace.paint(trace.layer("Start"), Node{query.start}.cell);
        Answer answer = m_search.search(query, trace, [&](Cell cell) -> Key {
            return query.goal == noNode.cell ? unstated : measure.heuristic(cell);
        });
        if (!answer.empty())
            trace.solution(query.goal, m_search.nodes().g(query.goal));
        return answer;
    }

private:
    Grid m_grid;
    BestFirst m_search;
};

PATHSCOPE_PLUGIN(OwnNames)
