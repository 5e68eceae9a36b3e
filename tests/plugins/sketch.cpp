// Draws one of everything at known places, on an open map of 20 by 12 cells whose start and goal
// are in the top row.
#include <pathscope/sdk.hpp>

#include <numeric>

using namespace pathscope::graph;

class Sketch
{
public:
    static Description describe() { return {.id = "sketch", .name = "Sketch"}; }

    Sketch(const Grid& /*grid*/, Setup& /*setup*/) {}

    static Path search(Query query, Trace trace)
    {
        const Trace::Layer zones = trace.layer("zones");
        const Trace::Layer roads = trace.layer("roads");
        const Trace::Field depth = trace.field("depth");
        const Node root = Trace::node(RealPoint(2.25, 9.25), "root");
        const Node leaf = Trace::node(RealPoint(8.25, 9.25), "leaf");
        const Node spare = Trace::node(RealPoint(14.25, 9.25), "spare");

        trace.generate(root, noNode, 0);
        trace.set(depth, root, 10);
        trace.expand(root, 0);
        Trace::draw(zones, Shape::around({2, 2}, {5, 5}).filled());
        Trace::draw(zones, Shape::circle({9, 4}, 2));
        Trace::draw(roads, Shape::line({-9e8, 7}, {9e8, 7}));
        Trace::draw(roads, Shape::arrow({12, 5}, {17, 5}));
        Trace::draw(roads, Shape::text({15, 3}, "<b>A & B</b>"));
        Trace::draw(zones,
                    Shape::polygon({{16, 8}, {19, 8}, {19, 11}}).filled().whileCurrent(root));
        trace.generate(leaf, root, 6);
        trace.set(depth, leaf, 30);
        trace.generate(spare, root, 12);
        Path topRow(query.goal - query.start + 1);
        std::iota(topRow.begin(), topRow.end(), query.start);
        Trace::solution(topRow);
        trace.expand(leaf, 6);
        trace.remove(spare);
        trace.expand(leaf, 6);
        return topRow;
    }
};

PATHSCOPE_PLUGIN(Sketch)
