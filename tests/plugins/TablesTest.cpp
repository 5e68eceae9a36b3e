#include "support/Properties.h"

#include <map>
#include <pathscope/sdk.hpp>
#include <set>

using namespace pathscope;
using namespace pathscope::testing;
using graph::Key;
using graph::KeyedList;
using graph::Node;
using graph::noNode;
using graph::StateTable;

namespace {

/// A host that gives out ids, and records nothing.
const void* findExtension(const char* id)
{
    static PathscopeTrace trace{};
    static Node nextNode = 100;
    static std::uint32_t nextShape = 0;
    static const PathscopeNodes nodes{&trace, &nextNode, &nextShape};
    return id == std::string_view(PATHSCOPE_NODES) ? &nodes : nullptr;
}

/// It has padding, two zeros that are equal, and text that lies elsewhere.
struct Mixed
{
    char letter = 0;
    double real = 0;
    std::string text;
    int pair[2] = {};

    auto operator<=>(const Mixed&) const = default;
};

Mixed mixedOf(int number, Random& random)
{
    Mixed mixed{char(number % 3), number / 3 % 2 * 0.5, std::string(20 + number / 6 % 2, 'x')};
    mixed.real = mixed.real == 0 && random.chance(0.5) ? -0.0 : mixed.real;
    mixed.pair[1] = number / 12;
    return mixed;
}

template <typename State, typename Hash = graph::StateHash>
void compareWithMap(auto stateOf)
{
    StateTable<State, Hash> table;
    forSeeds(8, [&](Random& random) {
        table.clear();
        std::map<State, Node> expected;
        std::set<Node> nodes;
        const int variety = 1 + random.below(600);
        for (int count = 0; count < 1000; ++count) {
            const State state = stateOf(random.below(variety), random);
            const bool isKnown = expected.contains(state);
            QCOMPARE(table.find(state), isKnown ? expected[state] : noNode);
            if (random.chance(0.1))
                sdk::Trace::node("outside the table");
            const Node node = table.nodeOf(state);
            QCOMPARE(expected.try_emplace(state, node).first->second, node);
            QCOMPARE(nodes.insert(node).second, !isKnown);
            QVERIFY(table.state(node) == state);
            QCOMPARE(table.g(node), isKnown ? double(node) : infiniteCost);
            table.reach(node, node);
        }
        QCOMPARE(table.size(), expected.size());
    });
}

struct AlwaysCollides
{
    std::size_t operator()(int /*state*/) const { return 7; }
};

} // namespace

class TablesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { sdk::detail::host.connect(&findExtension); }

    void statesAreToldApartAsAMapDoes()
    {
        using Nest = std::tuple<std::pair<int, bool>, std::array<char, 2>, std::vector<Mixed>>;
        compareWithMap<int>([](int number, Random&) { return number << 20; });
        compareWithMap<int, AlwaysCollides>([](int number, Random&) { return number % 100; });
        compareWithMap<std::string>([](int number, Random&) { return std::to_string(number); });
        compareWithMap<Mixed>(mixedOf);
        compareWithMap<Nest>([](int number, Random& random) {
            return Nest{{number % 5, true}, {'a', char(number % 7)}, {mixedOf(number, random)}};
        });
    }

    void everyMemberCountsInTheHash()
    {
        struct State
        {
            Point cell;
            RealPoint point;
            std::array<std::uint8_t, 2> tiles;
            std::pair<int, bool> rest;
        };
        std::set<std::uint64_t> hashes;
        for (int number = 0; number < 1 << 14; ++number) {
            const auto part = [number](int index) { return std::uint8_t(number >> 2 * index & 3); };
            hashes.insert(graph::StateHash()(State{{part(0), part(1)},
                                                   RealPoint(part(2), part(3)),
                                                   {part(4), part(5)},
                                                   {part(6), true}}));
        }
        QCOMPARE(hashes.size(), 1U << 14);
    }

    void aClosedNodeImprovesOnlyOnceReopened()
    {
        StateTable<std::pair<char, int>> table;
        const Node first = table.nodeOf({'a', 1});
        const Node second = table.nodeOf({'b', 2});
        QVERIFY(table.improve(first, 0, noNode) && table.improve(second, 5, first));
        QVERIFY(!table.improve(second, 5, noNode));
        sdk::OpenList open(1.0);
        for (const Node node : {second, first, second})
            open.pushKey(node, table.g(node));
        QVERIFY(open.popAndClose(table) == first && open.popAndClose(table) == second);
        QVERIFY(!open.popAndClose(table) && !table.improve(second, 1, first));
        table.reach(second, 4, first);
        QVERIFY(table.improve(second, 1, first));
        QVERIFY((table.pathTo(second, &std::pair<char, int>::first) == std::vector{'a', 'b'}));
        table.reach(first, 0, second);
        QCOMPARE(table.pathTo(second).size(), 2U);
    }

    void aKeyedListKeepsTheOrderOfASet()
    {
        KeyedList list;
        forSeeds(20, [&](Random& random) {
            list.clear();
            std::map<Node, Key> expected;
            const auto anyKey = [&] { return Key{random.below(9) - 4.0, random.below(9) / 2.0}; };
            const auto isSame = [](Key a, Key b) { return !(a < b) && !(b < a); };
            const int variety = 1 + random.below(200);
            for (int count = 0; count < 1000; ++count) {
                const Node node = 1 + random.below(variety);
                if (const int action = random.below(100); action < 60) {
                    list.push(node, expected[node] = anyKey());
                } else if (action < 80) {
                    QCOMPARE(list.remove(node), expected.erase(node) == 1);
                } else if (action < 98) {
                    const Node top = list.top();
                    QCOMPARE(list.pop(), top);
                    expected.erase(top);
                } else {
                    list.rekey([&](Node each) { return expected.at(each) = anyKey(); });
                }
                Key least{infiniteCost, infiniteCost};
                for (const auto& [each, key] : expected)
                    least = std::min(least, key);
                QCOMPARE(list.size(), expected.size());
                QCOMPARE(list.contains(node), expected.contains(node));
                QVERIFY(!list.contains(node) || isSame(list.key(node), expected[node]));
                QVERIFY(isSame(list.topKey(), least));
                QVERIFY(list.isEmpty() ? list.top() == noNode
                                       : isSame(expected.at(list.top()), least));
            }
        });
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "TablesTest.moc"
