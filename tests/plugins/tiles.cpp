// A* on the 8-puzzle, whose states have no place on the map.
#include <map>
#include <pathscope/sdk.hpp>
#include <queue>

using namespace pathscope::graph;

class Tiles
{
public:
    static Description describe()
    {
        return {.id = "tiles",
                .name = "8-puzzle",
                .traits = aStarTraits | PATHSCOPE_OWN_COSTS,
                .parameters = {number("puzzle", "Puzzle", 1, 0, 2)}};
    }

    Tiles(const Grid& /*grid*/, Setup& setup)
        : m_start(std::array{"413.26758", "413726.58", "7245.6831"}[int(setup.value("puzzle"))])
    {}

    Answer search(Query /*query*/, Trace trace)
    {
        using Entry = std::tuple<int, int, std::string>; // f, h and the board
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::map<std::string, std::pair<Node, int>> reached;
        const auto reach = [&](const std::string& board, Node parent, int g) {
            const auto [known, isNew] = reached.try_emplace(board, noNode, g);
            if (isNew)
                known->second.first = Trace::node(board.substr(0, 3) + '/' + board.substr(3, 3)
                                                  + '/' + board.substr(6));
            else if (g >= known->second.second)
                return;
            known->second.second = g;
            trace.generate(known->second.first, parent, g, distanceOf(board));
            open.emplace(g + distanceOf(board), distanceOf(board), board);
        };
        for (reach(m_start, noNode, 0); !open.empty();) {
            const auto [f, h, board] = open.top();
            open.pop();
            const auto [node, g] = reached[board];
            if (f > g + h)
                continue;
            trace.expand(node, g);
            if (h == 0) {
                trace.solution(node, g);
                return Answer(g);
            }
            const int gap = int(board.find('.'));
            for (int place = 0; place < 9; ++place) {
                std::string next = board;
                std::swap(next[gap], next[place]);
                if (stepsBetween(gap, place) == 1)
                    reach(next, node, g + 1);
            }
        }
        return {};
    }

private:
    static int stepsBetween(int a, int b)
    {
        return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3);
    }

    static int distanceOf(const std::string& board)
    {
        int sum = 0;
        for (int place = 0; place < 9; ++place)
            sum += board[place] == '.' ? 0 : stepsBetween(place, board[place] - '1');
        return sum;
    }

    std::string m_start;
};

PATHSCOPE_PLUGIN(Tiles)
