// The two ways in which a tree's lines and dots reach a painter.
#pragma once

#include <QPainter>
#include <QPainterPath>

namespace pathscope {

class TreePen
{
public:
    virtual ~TreePen() = default;

    virtual void line(QPointF from, QPointF to, double width, QRgb colour) = 0;
    virtual void dot(QPointF centre, double radius, QRgb colour) = 0;
    /// What has been drawn lies below whatever is drawn next. Before that, it is in no order.
    virtual void endLayer() {}
};

/// Gathers what is alike into one path, which keeps an SVG or a PDF small.
class VectorPen : public TreePen
{
public:
    explicit VectorPen(QPainter& painter)
        : m_painter(painter)
    {}

    void line(QPointF from, QPointF to, double width, QRgb colour) override;
    void dot(QPointF centre, double radius, QRgb colour) override;
    void endLayer() override;

private:
    QPainter& m_painter;
    std::map<std::pair<double, QRgb>, QPainterPath> m_paths;
};

/// Writes smoothed pixels into an RGB32 image itself, since QPainter takes microseconds for each
/// mark and a tree may have a million.
class PixelPen : public TreePen
{
public:
    explicit PixelPen(QImage& image);

    void line(QPointF from, QPointF to, double width, QRgb colour) override;
    void dot(QPointF centre, double radius, QRgb colour) override;

private:
    QRgb* m_pixels;
    int m_width;
    int m_height;
};

} // namespace pathscope
