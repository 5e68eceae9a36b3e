#pragma once

#include <QRegion>

#include <cstring>
#include <vector>

namespace pathscope {

/// The parts of a picture that must be drawn again, in blocks of the size that video codecs use.
class DirtyBlocks
{
public:
    static constexpr int side = 16;

    explicit DirtyBlocks(QSize size)
        : m_bounds({}, size)
        , m_columns((size.width() + side - 1) / side)
        , m_flags(std::size_t(m_columns) * ((size.height() + side - 1) / side))
    {}

    void addAll() { add(m_bounds); }

    void add(QRectF pixels)
    {
        const QRect blocks = blocksOf(pixels);
        for (int row = blocks.top(); row <= blocks.bottom(); ++row)
            std::fill_n(&m_flags[indexOf(blocks.left(), row)], blocks.width(), 1);
    }

    bool intersects(QRectF pixels) const
    {
        const QRect blocks = blocksOf(pixels);
        for (int row = blocks.top(); row <= blocks.bottom(); ++row) {
            if (std::memchr(&m_flags[indexOf(blocks.left(), row)], 1, blocks.width()))
                return true;
        }
        return false;
    }

    QRegion region() const
    {
        if (std::ranges::count(m_flags, 0) == 0)
            return m_bounds;
        std::vector<QRect> runs;
        for (int row = 0; indexOf(0, row) < m_flags.size(); ++row) {
            for (int column = 0; column < m_columns; ++column) {
                const int first = column;
                while (column < m_columns && m_flags[indexOf(column, row)] != 0)
                    ++column;
                if (column > first)
                    runs.push_back(QRect(first * side, row * side, (column - first) * side, side)
                                   & m_bounds);
            }
        }
        QRegion region;
        region.setRects(runs.data(), int(runs.size()));
        return region;
    }

private:
    std::size_t indexOf(int column, int row) const { return std::size_t(row) * m_columns + column; }

    QRect blocksOf(QRectF pixels) const
    {
        const double left = std::max(pixels.left(), 0.0);
        const double top = std::max(pixels.top(), 0.0);
        const double right = std::min<double>(pixels.right(), m_bounds.right());
        const double bottom = std::min<double>(pixels.bottom(), m_bounds.bottom());
        if (!(left <= right && top <= bottom)) // or NaN
            return {};
        return {QPoint(int(left) / side, int(top) / side),
                QPoint(int(right) / side, int(bottom) / side)};
    }

    QRect m_bounds;
    int m_columns;
    std::vector<std::uint8_t> m_flags;
};

} // namespace pathscope
