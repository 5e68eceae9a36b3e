#include "plot/PlotLayout.h"

#include "plot/Lettering.h"

#include <cmath>
#include <numeric>

namespace pathscope {

namespace {

/// The first curve of each name.
std::vector<std::size_t> namedCurvesOf(const PlotData& data)
{
    std::vector<std::size_t> firsts;
    for (std::size_t index = 0; index < data.curves.size() && data.namesItsCurves; ++index) {
        const PlotData::Curve& curve = data.curves[index];
        const auto isSame = [&](std::size_t other) {
            return curve.series && data.curves[other].series == curve.series;
        };
        if ((curve.series || data.curves.size() > 1) && std::ranges::none_of(firsts, isSame))
            firsts.push_back(index);
    }
    return firsts;
}

class Arranger
{
public:
    Arranger(const PlotData& data, const PlotRoom& room)
        : m_data(data)
        , m_room(room)
        , m_text(room.font)
        , m_em(m_text.em())
        , m_scales(scalesOf(data))
        , m_count(int(data.panels.size()))
        , m_columns(room.columns > 0 ? std::min(room.columns, m_count) : bestColumns())
        , m_rows((m_count + m_columns - 1) / m_columns)
    {}

    PlotLayout arrange()
    {
        // The margins decide the panels' size, which decides the ticks and where titles break, and
        // so the margins. These only grow, and soon settle.
        for (int round = 0; round < 6; ++round) {
            place();
            const double left = sideMargin(m_data.y, &PlotLayout::Panel::yTicks);
            const double right = sideMargin(m_data.right, &PlotLayout::Panel::rightTicks);
            if (left <= m_left && right <= m_right)
                break;
            m_left = std::max(m_left, left);
            m_right = std::max(m_right, right);
        }
        const double middle = (m_top + m_bottom) / 2;
        const QStringList right = sideTitle(m_data.right);
        const PlotLayout::Label upright{.isUpright = true, .isAxisTitle = true};
        m_text.addTitle(m_layout, sideTitle(m_data.y), {edge(), middle}, upright);
        m_text.addTitle(m_layout, right, {m_room.width - edge() - m_text.heightOf(right), middle},
                        upright);
        return std::move(m_layout);
    }

private:
    double edge() const { return 0.2 * m_em; }
    double gap() const { return 1.1 * m_em; }

    int bestColumns() const
    {
        const double width = m_room.width - 4 * m_em;
        const double narrowest = m_data.hasDiagonal && m_count > 4 ? 9.5 : 13;
        const int most = std::clamp(int(width / (narrowest * m_em)), 1, m_count);
        int rows = (m_count + most - 1) / most;
        // In a given height, more rows may give larger panels.
        const auto sizeWith = [&](int tried) {
            const int columns = (m_count + tried - 1) / tried;
            return std::min(width / columns / 1.3, double(*m_room.height) / tried - 4 * m_em);
        };
        while (m_room.height && rows < m_count && sizeWith(rows + 1) > sizeWith(rows))
            ++rows;
        return (m_count + rows - 1) / rows;
    }

    QStringList sideTitle(const PlotData::Axis& axis) const
    {
        const double middle = (m_top + m_bottom) / 2;
        return m_text.wrapped(axis.label,
                              2 * (std::min(middle, m_layout.size.height() - middle) - edge()));
    }

    double sideMargin(const PlotData::Axis& axis,
                      std::vector<Tick> PlotLayout::Panel::* ticks) const
    {
        double widest = 0;
        for (const Tick& tick : m_layout.panels.front().*ticks)
            widest = std::max(widest, m_text.widthOf(tick.label));
        return edge() + m_text.heightOf(sideTitle(axis)) + 0.4 * m_em + widest
               + m_layout.tickPadding;
    }

    /// The lines that the boxes' names take below them, or none if they have no room there.
    int linesOfBoxNames(double slot) const
    {
        qsizetype lines = 0;
        for (const PlotData::Curve& curve : m_data.curves) {
            if (m_text.widthOf(curve.name.split(' ')) > slot)
                return 0;
            lines = std::max(lines, m_text.wrapped(curve.name, slot).size());
        }
        return lines <= 3 ? int(lines) : 0;
    }

    void place()
    {
        m_layout = {.size = {m_room.width, 0}, .tickPadding = int(0.3 * m_em)};
        const double across = m_room.width - m_left - m_right;
        const double width = std::max((across + gap()) / m_columns - gap(), m_em);
        const AxisScale& boxes = m_scales.front().x;
        m_slot = width / (boxes.most - boxes.least) - 0.5 * m_em;
        m_nameLines = m_data.hasBoxes() ? linesOfBoxNames(m_slot) : 0;
        double y = m_nameLines > 0 ? 0 : m_text.addLegend(m_layout, m_data, namedCurvesOf(m_data));
        y += 0.5 * m_em;

        std::vector<double> titles(m_rows);
        for (int panel = 0; panel < m_count; ++panel)
            titles[panel / m_columns] =
                std::max(titles[panel / m_columns],
                         m_text.heightOf(m_text.wrapped(m_data.panels[panel], width)));
        const QStringList xTitle = m_text.wrapped(m_data.x.label, across);
        const double below = m_layout.tickPadding + m_text.lineHeight() * std::max(m_nameLines, 1);
        const double between = 0.75 * m_em;
        const double fixed = y + std::accumulate(titles.begin(), titles.end(), 0.0) + m_rows * below
                             + (m_rows - 1) * between + m_text.heightOf(xTitle) + 2 * edge();
        const double proportion = m_data.hasDiagonal ? 1 : (m_columns > 1 ? 0.8 : 0.64);
        const double height = m_room.height ? std::max((*m_room.height - fixed) / m_rows,
                                                       (m_count > 1 ? 6 : 2) * m_em)
                                            : width * proportion;
        m_layout.size.setHeight(int(std::ceil(fixed + m_rows * height - 0.01)));

        m_top = y + titles.front();
        for (int row = 0; row < m_rows; ++row) {
            y += titles[row];
            for (int column = 0; column < m_columns && row * m_columns + column < m_count; ++column)
                addPanel(QRectF(m_left + column * (width + gap()), y, width, height).toRect(),
                         column == 0);
            m_bottom = y + height;
            y = m_bottom + below + between;
        }
        m_text.addTitle(m_layout, xTitle, {m_left + across / 2, m_bottom + below + edge()},
                        {.isAxisTitle = true});
    }

    void addPanel(QRect rect, bool labelsY)
    {
        const int index = int(m_layout.panels.size());
        PlotLayout::Panel panel{.rect = rect, .scales = m_scales[index], .labelsY = labelsY};
        panel.scales.x = m_room.zoomedTo.value_or(panel.scales.x);
        const QStringList title = m_text.wrapped(m_data.panels[index], rect.width() + 1);
        m_text.addTitle(m_layout, title,
                        {QRectF(rect).center().x(), rect.top() - m_text.heightOf(title)});

        // Every panel has the same, whatever rounding did to its height.
        const TickRoom up{double(rect.height()), 0.45 * m_em, 0.7 * m_em,
                          [this](const QString&) { return m_em; }, m_room.locale};
        panel.yTicks =
            index > 0 ? m_layout.panels.front().yTicks : ticksOf(panel.scales.y, m_data.y, up);
        if (!m_data.right.label.isEmpty())
            panel.rightTicks = ticksOf(panel.scales.right, m_data.right, up);
        if (m_data.hasBoxes())
            nameBoxes(panel, index);
        else
            panel.xTicks = ticksOf(panel.scales.x, m_data.x,
                                   {double(rect.width()), 0.35 * m_em, 0.8 * m_em,
                                    [this](const QString& text) { return m_text.widthOf(text); },
                                    m_room.locale});
        m_layout.panels.push_back(std::move(panel));
    }

    void nameBoxes(const PlotLayout::Panel& panel, int index)
    {
        const QRectF rect = panel.rect;
        for (std::size_t curve = 0; curve < m_data.curves.size(); ++curve) {
            const PlotData::Curve& box = m_data.curves[curve];
            if (box.panel != index)
                continue;
            const QPointF top(rect.left() + rect.width() * panel.scales.x.shareOf(box.x.front()),
                              rect.bottom() + m_layout.tickPadding);
            const QPointF middle = top + QPointF(0, 0.4 * m_em);
            if (m_nameLines > 0)
                m_text.addTitle(m_layout, m_text.wrapped(box.name, m_slot), top);
            else
                m_layout.keys.push_back({curve, {middle, middle}});
        }
    }

    const PlotData& m_data;
    const PlotRoom& m_room;
    Lettering m_text;
    double m_em;
    std::vector<PanelScales> m_scales;
    int m_count;
    int m_columns;
    int m_rows;
    PlotLayout m_layout;
    // Of the grid of panels.
    double m_left = 0;
    double m_right = 0;
    double m_top = 0;
    double m_bottom = 0;
    double m_slot = 0; ///< the width for a box's name
    int m_nameLines = 0;
};

} // namespace

PlotLayout PlotLayout::of(const PlotData& data, const PlotRoom& room)
{
    return Arranger(data, room).arrange();
}

} // namespace pathscope
