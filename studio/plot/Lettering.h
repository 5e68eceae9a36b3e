#pragma once

#include "plot/PlotLayout.h"

#include <QFontMetricsF>

namespace pathscope {

/// Measures and places a plot's text.
class Lettering
{
public:
    explicit Lettering(const QFont& font);

    double em() const { return m_font.pixelSize(); }
    double lineHeight() const { return m_metrics.height(); }
    double widthOf(const QString& line) const { return m_metrics.horizontalAdvance(line); }
    double widthOf(const QStringList& lines) const;
    double heightOf(const QStringList& lines) const { return lineHeight() * double(lines.size()); }

    /// Broken between words where that is enough. No lines for no text.
    QStringList wrapped(const QString& text, double width) const;

    /// `top` is the middle of the first line's upper edge, which for upright text is on the left.
    void addTitle(PlotLayout& layout, const QStringList& lines, QPointF top,
                  const PlotLayout::Label& manner = {}) const;
    /// Of these curves, in as few rows as fit, at the top of the layout. Returns its height.
    double addLegend(PlotLayout& layout, const PlotData& data,
                     const std::vector<std::size_t>& curves) const;

private:
    QFont m_font;
    QFontMetricsF m_metrics;
};

} // namespace pathscope
