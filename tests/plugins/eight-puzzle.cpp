// A* on a shuffled 8-puzzle. Its nodes have no place, and it pays the map no heed.
#include <pathscope/sdk.hpp>
#include <random>

using namespace pathscope::graph;

class EightPuzzle
{
public:
    static Description describe()
    {
        return {.id = "eight-puzzle",
                .name = "8-puzzle",
                .traits = aStarTraits | PATHSCOPE_OWN_COSTS,
                .parameters = {seed("seed", "Seed")}};
    }

    EightPuzzle(const Grid& /*grid*/, Setup& setup)
    {
        std::mt19937 random(std::uint32_t(setup.value("seed")));
        for (int count = 0; count < 60; ++count) {
            const std::vector<Board> next = movesFrom(m_shuffled);
            m_shuffled = next[random() % next.size()];
        }
    }

    Answer search(Query query, Trace trace)
    {
        const auto open = [&](const Board& board, Node parent, Cost g) {
            const Node node = m_nodes.nodeOf(board, std::string_view(board));
            if (parent != noNode)
                trace.link(node, parent, 1);
            if (!m_nodes.improve(node, g, parent))
                return;
            m_open.push(node, g, distanceOf(board));
            trace.generate(node, parent, g, distanceOf(board));
        };

        m_nodes.clear();
        m_open.clear();
        open(m_shuffled, noNode, 0);
        while (const auto node = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*node);
            trace.expand(*node, g);
            if (m_nodes.state(*node) == solved) {
                trace.solution(*node, g);
                return {query.start == query.goal ? Path{query.start} : Path(), g};
            }
            for (const Board& board : movesFrom(m_nodes.state(*node)))
                open(board, *node, g + 1);
        }
        return {};
    }

private:
    using Board = std::string;
    static constexpr const char* solved = "012345678";

    static int stepsBetween(int a, int b)
    {
        return std::abs(a % 3 - b % 3) + std::abs(a / 3 - b / 3);
    }

    static std::vector<Board> movesFrom(const Board& board)
    {
        const int gap = int(board.find('0'));
        std::vector<Board> boards;
        for (int place = 0; place < 9; ++place) {
            if (stepsBetween(gap, place) == 1) {
                Board& moved = boards.emplace_back(board);
                std::swap(moved[gap], moved[place]);
            }
        }
        return boards;
    }

    static Cost distanceOf(const Board& board)
    {
        int sum = 0;
        for (int place = 0; place < 9; ++place)
            sum += board[place] == '0' ? 0 : stepsBetween(place, board[place] - '0');
        return sum;
    }

    Board m_shuffled = solved;
    StateTable<Board> m_nodes;
    OpenList m_open{1.0};
};

PATHSCOPE_PLUGIN(EightPuzzle)
