#include "Field.h"

void Field::spreadFrom(int goalX, int goalY)
{
    std::vector<double> costs(cells.size(), 1e9);
    moves.assign(cells.size(), stay);
    std::vector<int> queue{goalY * width + goalX};
    costs[queue[0]] = 0;
    for (unsigned next = 0; next < queue.size(); ++next) {
        const int toX = queue[next] % width;
        const int toY = queue[next] / width;
        for (int move = 0; move < 9; ++move) {
            const int x = toX - (move % 3 - 1);
            const int y = toY - (move / 3 - 1);
            const double cost = costs[queue[next]] + (move % 2 == 0 ? DIAGONAL : 1);
            const int cell = y * width + x;
            if (isOpen(x, y) && isOpen(x, toY) && isOpen(toX, y) && cost < costs[cell] - 1e-9) {
                costs[cell] = cost;
                moves[cell] = move;
                queue.push_back(cell);
            }
        }
    }
}
