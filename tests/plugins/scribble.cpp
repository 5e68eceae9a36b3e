// Draws, erases and grows a tree at random, to make a picture of any size.
#include <pathscope/sdk.hpp>

#include <random>

using namespace pathscope::graph;

class Scribble
{
public:
    static Description describe()
    {
        return {.id = "scribble",
                .name = "Scribble",
                .parameters = {number("shapes", "Shapes", 100, 0, 1e8),
                               number("nodes", "Nodes", 100, 0, 1e8),
                               number("size", "Size", 3, 0, 1e4),
                               number("wild", "Share of all that is rare", 0.2, 0, 1)}};
    }

    Scribble(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_shapeCount(std::size_t(setup.value("shapes")))
        , m_nodeCount(std::size_t(setup.value("nodes")))
        , m_size(setup.value("size"))
        , m_wild(setup.value("wild"))
    {}

    Path search(Query query, Trace trace)
    {
        m_random.seed(query.start);
        m_nodes = {query.start};
        const std::array layers{trace.layer("first"), trace.layer("second"), trace.layer("third")};
        const Trace::Field luck = trace.field("luck");
        const std::size_t steps = trace.isRecording() ? std::max(m_shapeCount, m_nodeCount) : 0;
        for (std::size_t step = 0; step < steps; ++step) {
            if (step < m_nodeCount)
                grow(trace);
            trace.expand(m_nodes.back(), double(step));
            trace.set(luck, anyNode(), share());
            if (step < m_shapeCount)
                Trace::draw(layers[step % 3], anyShape());
            if (isRare())
                trace.erase(ShapeId(m_random() % (step + 1)));
            if (isRare() && isRare())
                trace.erase(layers[step % 3]);
            if (isRare() && isRare())
                trace.solution(anyNode(), double(steps - step));
            if (isRare() && isRare() && isRare())
                trace.reset();
        }
        return {};
    }

private:
    double share() { return double(m_random() % 100'000) / 100'000; }
    bool isRare() { return share() < m_wild; }
    Node anyNode() { return m_nodes[m_random() % m_nodes.size()]; }

    RealPoint anywhere() { return {share() * m_grid.width(), share() * m_grid.height()}; }
    RealPoint near(RealPoint point)
    {
        constexpr std::array extremes{9e8, -9e8, 1e300, unstated};
        if (isRare() && isRare())
            return {extremes[m_random() % 4], extremes[m_random() % 4]};
        return point + RealPoint(share() - 0.5, share() - 0.5) * m_size;
    }

    void grow(Trace& trace)
    {
        const bool isRoot = m_nodes.size() % 8 == 1;
        m_tip = isRoot ? anywhere() : near(m_tip);
        const Node node = isRare() ? Trace::node(m_grid.cellAt((anywhere() * 0.9).rounded()))
                                   : Trace::node(m_tip);
        trace.generate(node, isRoot ? noNode : m_nodes.back(), double(m_nodes.size()));
        m_nodes.push_back(node);
        if (isRare())
            trace.generate(anyNode(), anyNode(), 1);
        if (isRare())
            trace.remove(anyNode());
    }

    Shape anyShape()
    {
        const RealPoint at = anywhere();
        Shape shape = isRare() ? Shape::text(at, std::to_string(m_random() % 1000)) : figureAt(at);
        shape = share() < 0.3 ? shape.filled() : shape;
        shape = isRare() ? shape.forIteration() : shape;
        return isRare() ? shape.whileCurrent(anyNode()) : shape;
    }

    Shape figureAt(RealPoint at)
    {
        switch (m_random() % 8) {
        case 0:
            return Shape::arrow(at, near(at));
        case 1:
            return Shape::polygon({at, near(at), near(at), near(at)});
        case 2:
            return Shape::circle(at, (near(at) - at).length() / 2);
        case 3:
            return Shape::rectangle(at, near(at));
        default:
            return Shape::line(at, near(at));
        }
    }

    Grid m_grid;
    std::size_t m_shapeCount;
    std::size_t m_nodeCount;
    double m_size;
    double m_wild;
    std::mt19937 m_random;
    std::vector<Node> m_nodes;
    RealPoint m_tip;
};

PATHSCOPE_PLUGIN(Scribble)
