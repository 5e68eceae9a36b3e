#include "plot/Lettering.h"

#include "render/Typesetting.h"

#include <QRegularExpression>

#include <numeric>

namespace pathscope {

Lettering::Lettering(const QFont& font)
    : m_font(font)
    , m_metrics(font)
{}

double Lettering::widthOf(const QStringList& lines) const
{
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, widthOf(line));
    return width;
}

QStringList Lettering::wrapped(const QString& text, double width) const
{
    // These have no glyphs, or would break the line.
    static const QRegularExpression controls(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    const QString printable = QString(text).replace(controls, " ").trimmed();
    if (printable.isEmpty())
        return {};
    return wrappedLines(printable, m_font, std::max(width, 2 * em()));
}

void Lettering::addTitle(PlotLayout& layout, const QStringList& lines, QPointF top,
                         const PlotLayout::Label& manner) const
{
    double depth = m_metrics.ascent();
    for (const QString& line : lines) {
        const double half = widthOf(line) / 2;
        PlotLayout::Label& label = layout.labels.emplace_back(manner);
        label.text = line;
        label.start = top + (manner.isUpright ? QPointF(depth, half) : QPointF(-half, depth));
        depth += lineHeight();
    }
}

double Lettering::addLegend(PlotLayout& layout, const PlotData& data,
                            const std::vector<std::size_t>& curves) const
{
    if (curves.empty())
        return 0;
    const PlotData::Curve& first = data.curves[curves.front()];
    const double keyWidth = em() * (first.isBox || first.isScatter ? 0.8 : first.series ? 3 : 1.3);
    const double indent = keyWidth + 0.4 * em();
    const double gap = em();
    const double room = layout.size.width() - 0.6 * em();
    std::vector<QStringList> names;
    names.reserve(curves.size());
    for (const std::size_t curve : curves)
        names.push_back(wrapped(data.curves[curve].name, room - indent));

    // It reads down each column.
    std::size_t rows = 0;
    std::vector<double> widths;
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), -gap); };
    while (rows == 0 || (total() > room && rows < names.size())) {
        ++rows;
        widths.assign((names.size() + rows - 1) / rows, 0);
        for (std::size_t index = 0; index < names.size(); ++index)
            widths[index / rows] =
                std::max(widths[index / rows], indent + widthOf(names[index]) + gap);
    }

    double height = 0;
    QPointF corner((layout.size.width() - total()) / 2, 0);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index % rows == 0)
            corner = {corner.x() + (index > 0 ? widths[index / rows - 1] : 0), 0.2 * em()};
        const QPointF middle = corner + QPointF(0, lineHeight() / 2);
        layout.keys.push_back({curves[index], {middle, middle + QPointF(keyWidth, 0)}});
        for (const QString& line : names[index].isEmpty() ? QStringList{{}} : names[index]) {
            layout.labels.push_back({line, corner + QPointF(indent, m_metrics.ascent())});
            corner.ry() += lineHeight();
        }
        height = std::max(height, corner.y());
    }
    return height;
}

} // namespace pathscope
