// Dijkstra's algorithm over a cell and whether the steps to it are odd. It reports all that the SDK
// can, with values that a test can work out. Ties go to the lower row.
#include <pathscope/sdk.hpp>

#include <map>
#include <set>
#include <thread>

using namespace pathscope::graph;

class Talkative
{
public:
    static Description describe()
    {
        return {.id = "talkative",
                .name = "Talkative",
                .traits = PATHSCOPE_ORDER_BY_KEY | PATHSCOPE_OPTIMAL,
                .parameters = {choice("then", "Then", "finish|hang|lie")}};
    }

    Talkative(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_then(Then(int(setup.value("then"))))
        , m_frame(Setup::trace().layer("frame"))
    {
        Trace trace = Setup::trace();
        trace.draw(m_frame, Shape::around({0, 0}, {grid.width() - 1, grid.height() - 1}));
        trace.paint(trace.layer("corner"), grid.cellAt({0, 0}), 7);
        trace.expand(grid.cellAt({0, 0}), 0);
        trace.node("made in advance");
        trace.measure("frames").add();
    }

    Answer search(Query query, Trace trace)
    {
        m_states.clear();
        m_open.clear();
        reach({query.start, false}, 0, {query.start}, noNode, trace);
        while (!m_open.empty()) {
            const Place place = std::get<Place>(m_open.extract(m_open.begin()).value());
            const State state = m_states[place];
            trace.expand(state.node, state.g);
            trace.draw(m_frame, Shape::circle(m_grid.pointOf(place.first), 1).forIteration());
            if (place.first == query.goal)
                return finish(state.path, trace);
            for (const Step step : m_grid.steps(place.first)) {
                Path path = state.path;
                path.push_back(step.to);
                m_looks.add();
                reach({step.to, !place.second}, state.g + step.cost, path, state.node, trace);
            }
        }
        return {};
    }

private:
    enum class Then { Finish, Hang, Lie };
    using Place = std::pair<Cell, bool>;

    struct State
    {
        Node node = noNode;
        Cost g = infiniteCost;
        Path path;
    };

    void reach(Place place, Cost g, const Path& path, Node parent, Trace trace)
    {
        State& state = m_states[place];
        const Point point = m_grid.pointOf(place.first);
        if (state.node == noNode) {
            state.node = trace.node(place.first, place.second ? "odd" : "even");
            trace.set(trace.field("column"), state.node, point.x);
            trace.set(trace.field("side"), state.node, point.x < 2 ? "<b>left</b>" : "right");
        }
        if (g >= state.g)
            return;
        m_open.erase({state.g, -point.y, place});
        m_open.insert({g, -point.y, place});
        state = {state.node, g, path};
        trace.generate(state.node, parent, g);
        trace.key(state.node, {g, -1.0 * point.y});
    }

    /// First with a step there and back, and then without.
    Answer finish(const Path& path, Trace trace) const
    {
        Path longer = path;
        if (path.size() > 1)
            longer.insert(longer.begin(), path.begin(), path.begin() + 2);
        trace.solution(m_then == Then::Lie ? Path{path.back()} : longer, 3);
        trace.solution(path, 1);
        while (m_then == Then::Hang)
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        return path;
    }

    Grid m_grid;
    Then m_then;
    Trace::Layer m_frame;
    Measure m_looks = Trace::measure("looks");
    std::map<Place, State> m_states;
    std::set<std::tuple<Cost, int, Place>> m_open;
};

PATHSCOPE_PLUGIN(Talkative)
