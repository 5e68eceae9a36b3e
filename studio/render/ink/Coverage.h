#pragma once

#include "render/Theme.h"

#include <QImage>

#include <span>
#include <vector>

namespace pathscope {

/// How much ink of one colour lies on each pixel. It is a sum of whole numbers, so the order of
/// drawing does not matter, and drawing with the opposite weight takes a mark away without a trace.
/// A seek therefore costs only as much as the marks that come or go, which QPainter cannot offer.
class Coverage
{
public:
    /// The weight of ink that hides what lies beneath.
    static constexpr int opaque = 16;

    /// It takes memory only once something is drawn.
    explicit Coverage(QSize size = {})
        : m_size(size)
    {}

    bool isBlank() const { return m_sums.empty(); }

    /// It ends square, so that the pieces of a curve add up evenly. Any coordinates will do.
    void addLine(const QLineF& line, double width, int weight);
    void addDisc(QPointF centre, double radius, int weight);
    /// Its edge is not smoothed, for an outline to cover. settle() must follow.
    void addPolygon(std::span<const QPointF> corners, int weight);
    void settle();

    /// Lays the ink over an opaque or premultiplied image, to at most `strength` of 256.
    void paint(QImage& image, QRect rect, QRgb colour, unsigned strength = 256) const;
    /// `shares` has the same marks, each with its place on the heat ramp, up to 255, as its weight.
    void paintAsHeat(QImage& image, QRect rect, const Coverage& shares, const Theme& theme) const;

private:
    std::size_t indexOf(int x, int y) const { return std::size_t(y) * m_size.width() + x; }
    std::uint32_t* rowOf(int y);
    void addSpeck(QPointF centre, double area, int weight);
    void addSpan(int y, int left, int right, std::uint32_t amount);

    QSize m_size;
    std::vector<std::uint32_t> m_sums;
    /// For each row, the steps up and down at the ends of the long spans since the last settle().
    std::vector<std::vector<std::uint32_t>> m_steps;
};

} // namespace pathscope
