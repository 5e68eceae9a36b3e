#include "io/pictures/Lattice.h"

#include <cmath>
#include <numeric>

namespace pathscope {

namespace {

using Bands = std::vector<Lattice::Band>;

/// Calls `visit(line, begin, end)` for each run of ink along the rows of an area, or its columns.
template <typename Visit>
void forEachRun(const Ink& ink, Area area, bool isAlongRows, Visit visit)
{
    // Both ways go through the pixels row after row, which is how they lie in memory.
    std::vector<int> begins(isAlongRows ? area.bottom : area.right, -1);
    for (int y = area.top; y < area.bottom + int(!isAlongRows); ++y) {
        for (int x = area.left; x < area.right + int(isAlongRows); ++x) {
            const auto [line, place] = isAlongRows ? std::pair(y, x) : std::pair(x, y);
            const bool isInk = x < area.right && y < area.bottom && ink.isAt(x, y);
            if (isInk && begins[line] < 0)
                begins[line] = place;
            else if (!isInk && begins[line] >= 0)
                visit(line, std::exchange(begins[line], -1), place);
        }
    }
}

/// The box round the maze. Where it has a frame of long lines, a title or a speck outside that is
/// left out.
Area boundsOfLines(const Ink& ink, Area area)
{
    const auto boundsOfRuns = [&](int shortest, int& longest) {
        QRect bounds;
        for (const bool isAlongRows : {true, false}) {
            forEachRun(ink, area, isAlongRows, [&](int line, int begin, int end) {
                longest = std::max(longest, end - begin);
                if (end - begin >= shortest)
                    bounds |= isAlongRows ? QRect(begin, line, end - begin, 1)
                                          : QRect(line, begin, 1, end - begin);
            });
        }
        return bounds;
    };
    int longest = 0;
    QRect bounds = boundsOfRuns(1, longest);
    if (longest > 0.5 * std::min(bounds.width(), bounds.height()))
        bounds = boundsOfRuns(longest / 4, longest);
    return {bounds.left(), bounds.top(), bounds.right() + 1, bounds.bottom() + 1};
}

/// The same, but inside a border round the page, which nothing within it touches.
Area frameOf(const Ink& ink)
{
    const Area outer = boundsOfLines(ink, ink.area());
    const auto inset = [&](int by) {
        return Area{outer.left + by, outer.top + by, outer.right - by, outer.bottom - by};
    };
    int border = 1;
    while (!inset(border).isEmpty() && ink.isAt(outer.left + border, outer.top + border))
        ++border;
    if (inset(border + 3).isEmpty())
        return outer;
    const Area inner = boundsOfLines(ink, inset(border + 1));
    const bool isWithin = inner.intersected(inset(border + 3)) == inner;
    return isWithin && 2 * inner.width() > outer.width() && 2 * inner.height() > outer.height()
               ? inner
               : outer;
}

/// Where ink begins and ends along one direction of the frame.
class Edges
{
public:
    Edges(const Ink& ink, Area frame, bool isAlongRows)
        : m_begin(isAlongRows ? frame.left : frame.top)
        , m_length(isAlongRows ? frame.width() : frame.height())
    {
        std::vector<double> edges(m_length + 1);
        std::vector<double> runs(m_length + 2);
        forEachRun(ink, frame, isAlongRows, [&](int, int begin, int end) {
            ++edges[begin - m_begin];
            ++edges[end - m_begin];
            ++runs[end - begin];
        });
        for (int place = 1; place < m_length; ++place) {
            if (edges[place] > 0)
                m_inner.emplace_back(place, edges[place]);
        }
        // Most runs go straight across a wall.
        const auto usual = int(std::ranges::max_element(runs) - runs.begin());
        m_wallWidth = usual
                      + (runs[usual + 1] - runs[std::max(usual - 1, 0)])
                            / (runs[std::max(usual - 1, 0)] + runs[usual] + runs[usual + 1]);
    }

    std::optional<Bands> coarsestBands() const
    {
        for (int count = fewestCells; count <= m_length / 2; ++count) {
            if (fitsBlocks(count))
                return blocks(count);
            if (count % 2 == 1 && fitsRooms(count / 2))
                return rooms(count / 2);
        }
        return std::nullopt;
    }

private:
    /// Fewer would explain any plan of a few rooms.
    static constexpr int fewestCells = 5;

    /// Whether nearly every edge is within `reach` of `offset` plus a multiple of `period`.
    bool areEdgesNear(double offset, double period, double reach) const
    {
        double near = 0;
        double all = 0;
        for (const auto& [place, count] : m_inner) {
            all += count;
            near += std::abs(std::remainder(place - offset, period)) <= reach ? count : 0;
        }
        return all > 0 && near >= 0.95 * all;
    }

    bool fitsBlocks(int count) const
    {
        const double side = double(m_length) / count;
        return side < 1.25 * m_wallWidth
               && areEdgesNear(0, side, std::min(side / 5, 1 + side / 20));
    }

    bool fitsRooms(int count) const
    {
        const double period = (m_length - m_wallWidth) / count;
        return period > 2.2 * m_wallWidth
               && areEdgesNear(m_wallWidth / 2, period,
                               m_wallWidth / 2 + std::min(period / 8, 1.5 + period / 30));
    }

    Bands blocks(int count) const
    {
        const double side = double(m_length) / count;
        Bands bands(count);
        for (int index = 0; index < count; ++index)
            bands[index] = {m_begin + index * side, m_begin + (index + 1) * side};
        return bands;
    }

    Bands rooms(int count) const
    {
        const double period = (m_length - m_wallWidth) / count;
        Bands bands;
        for (int index = 0; index <= count; ++index) {
            const double wall = m_begin + index * period;
            bands.push_back({wall, wall + m_wallWidth, true});
            if (index < count)
                bands.push_back({wall + m_wallWidth, wall + period});
        }
        return bands;
    }

    int m_begin;
    int m_length;
    double m_wallWidth = 1;
    std::vector<std::pair<int, double>> m_inner; ///< places, and how many edges are at each
};

/// The pixels to look at, and how many of them a wall fills: the middle of a band, or all round a
/// thin one.
struct Probe
{
    Probe(const Lattice::Band& band, int limit)
    {
        const double width = band.end - band.begin;
        const double inset = band.isThin ? -1 : width / 5;
        begin = std::clamp(int(std::lround(band.begin + inset)), 0, limit - 1);
        end = std::clamp(int(std::lround(band.end - inset)), begin + 1, limit);
        filled = band.isThin ? width : end - begin;
    }

    int begin;
    int end;
    double filled;
};

/// Whether light gets through a thin wall anywhere along it.
bool hasDoor(const Ink& ink, const Lattice::Band& column, const Lattice::Band& row)
{
    if (column.isThin == row.isThin)
        return false;
    const Lattice::Band& length = row.isThin ? column : row;
    const Probe across =
        row.isThin ? Probe(row, ink.walls.height()) : Probe(column, ink.walls.width());
    for (int along = int(std::ceil(length.begin)); along + 1 <= length.end; ++along) {
        bool isClosed = false;
        for (int place = across.begin; place < across.end; ++place)
            isClosed = isClosed || (row.isThin ? ink.isAt(along, place) : ink.isAt(place, along));
        if (!isClosed)
            return true;
    }
    return false;
}

} // namespace

Lattice Lattice::ofSquares(Area picture, double pixelsPerCell)
{
    const auto bandsOf = [pixelsPerCell](int length) {
        Bands bands(std::max<std::size_t>(1, std::lround(length / pixelsPerCell)));
        for (std::size_t index = 0; index < bands.size(); ++index)
            bands[index] = {double(index) * pixelsPerCell,
                            std::min<double>(double(index + 1) * pixelsPerCell, length)};
        return bands;
    };
    return {bandsOf(picture.width()), bandsOf(picture.height())};
}

std::optional<Lattice> Lattice::find(const Ink& ink)
{
    const Area frame = frameOf(ink);
    if (frame.isEmpty())
        return std::nullopt;
    const auto columns = Edges(ink, frame, true).coarsestBands();
    const auto rows = Edges(ink, frame, false).coarsestBands();
    if (!columns || !rows)
        return std::nullopt;

    // Half a wall, or one with a door, shows that the picture was never drawn on this lattice.
    const Lattice lattice{*columns, *rows};
    const Area cells{0, 0, int(columns->size()), int(rows->size())};
    std::int64_t doubtful = 0;
    cells.forEach([&](Point cell) {
        const double share = lattice.inkIn(ink, cell);
        doubtful +=
            share > 0.3 && (share < 0.6 || hasDoor(ink, (*columns)[cell.x], (*rows)[cell.y]));
    });
    return doubtful * 50 <= std::int64_t(cells.width()) * cells.height() ? std::optional(lattice)
                                                                         : std::nullopt;
}

double Lattice::inkIn(const Ink& ink, Point cell) const
{
    const Probe across(columns[cell.x], ink.walls.width());
    const Probe down(rows[cell.y], ink.walls.height());
    double count = 0;
    for (int y = down.begin; y < down.end; ++y) {
        const auto row = ink.walls.row(y).subspan(across.begin, across.end - across.begin);
        count += std::accumulate(row.begin(), row.end(), 0);
    }
    return count / (across.filled * down.filled);
}

std::vector<Point> Lattice::cellsUnderThinLines(const Ink& ink) const
{
    const double side = columns.front().end - columns.front().begin;
    Layer<std::uint16_t> crossings(int(columns.size()), int(rows.size()), 0);
    std::vector<Point> cells;
    for (const bool isAlongRows : {true, false}) {
        forEachRun(ink, ink.area(), isAlongRows, [&](int line, int begin, int end) {
            if (end - begin >= 1.5 * side)
                return;
            const int middle = (begin + end - 1) / 2;
            const Point cell = cellAt(isAlongRows ? Point{middle, line} : Point{line, middle});
            if (++crossings.mutableRow(cell.y)[cell.x] == int(side / 2) + 1)
                cells.push_back(cell);
        });
    }
    return cells;
}

Point Lattice::cellAt(Point pixel) const
{
    const auto indexIn = [](const Bands& bands, int place) {
        return int(
            std::ranges::upper_bound(bands.begin(), bands.end() - 1, place + 0.5, {}, &Band::end)
            - bands.begin());
    };
    return {indexIn(columns, pixel.x), indexIn(rows, pixel.y)};
}

} // namespace pathscope
