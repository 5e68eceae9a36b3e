#include "plot/Ticks.h"

#include <cmath>

namespace pathscope {

namespace {

using Ticks = std::vector<Tick>;

/// A unit for plain numbers too, once they are long.
Scale tickUnitFor(const PlotData::Axis& axis, double value)
{
    if (axis.isShare)
        return {"%", 0.01};
    if (axis.unit != Unit::Plain)
        return scaleFor(axis.unit, value);
    static constexpr std::array<Scale, 4> multiples{
        {{"T", 1e12}, {"G", 1e9}, {"M", 1e6}, {"k", 1e3}}};
    const auto* const found = std::ranges::find_if(
        multiples, [value](const Scale& multiple) { return value >= multiple.size * 0.999; });
    return found == multiples.end() ? Scale() : *found;
}

class TickChooser
{
public:
    TickChooser(const AxisScale& scale, const PlotData::Axis& axis, const TickRoom& room)
        : m_scale(scale)
        , m_axis(axis)
        , m_room(room)
    {}

    /// From the finest to the coarsest.
    std::vector<Ticks> candidates() const
    {
        std::vector<Ticks> all;
        const double decades = m_scale.isLog ? std::log10(m_scale.most / lowest()) : 0;
        if (decades > 0.9 && decades < 2.4)
            all = {powers({1, 2, 5}, 1, 0), powers({1, 3}, 1, 0)};
        for (int stride = 1; decades > 0.9 && stride <= decades + 1; ++stride) {
            const auto first = all.size();
            for (int offset = 0; offset < stride; ++offset)
                all.push_back(powers({1}, stride, offset));
            std::ranges::stable_sort(all.begin() + first, all.end(), std::greater(), &Ticks::size);
        }
        const double span = m_scale.most - lowest();
        for (int power = -1; power <= 0; ++power) {
            for (const double digit : {1, 2, 5}) {
                const double step = digit * std::pow(10, std::floor(std::log10(span)) + power);
                if (span / step < 9 && (step >= 1 || !m_axis.isWhole))
                    all.push_back(multiples(step));
            }
        }
        return all;
    }

    bool areApart(const Ticks& ticks) const
    {
        return std::ranges::adjacent_find(
                   ticks, [this](const Tick& a, const Tick& b) { return touch(a, b); })
               == ticks.end();
    }

    /// With the tick for what a logarithmic axis has no place for.
    Ticks withFloor(Ticks ticks) const
    {
        if (!m_scale.floor || *m_scale.floor < m_scale.least)
            return ticks;
        const Tick floor{*m_scale.floor, m_scale.hasNegatives ? "≤0" : "0"};
        std::erase_if(ticks, [&](const Tick& tick) { return touch(floor, tick); });
        ticks.insert(ticks.begin(), floor);
        return ticks;
    }

    /// A line, with no label, at each power of ten that had no room for one.
    Ticks withAllDecades(Ticks ticks) const
    {
        if (!m_scale.isLog || m_room.length < 2 * m_room.gap * std::log10(m_scale.most / lowest()))
            return ticks;
        for (int power = int(std::ceil(std::log10(lowest()))); power <= std::log10(m_scale.most);
             ++power) {
            const Tick line{std::pow(10, power)};
            if (std::ranges::none_of(ticks, [&](const Tick& tick) {
                    return std::abs(pixelOf(tick) - pixelOf(line)) < m_room.gap;
                }))
                ticks.push_back(line);
        }
        return ticks;
    }

private:
    double lowest() const
    {
        return m_scale.floor ? std::max(*m_scale.floor * 1.5, m_scale.least) : m_scale.least;
    }
    double pixelOf(const Tick& tick) const { return m_scale.shareOf(tick.value) * m_room.length; }
    double halfOf(const Tick& tick) const { return m_room.sizeOf(tick.label) / 2; }
    bool touch(const Tick& lower, const Tick& upper) const
    {
        return pixelOf(lower) + halfOf(lower) + m_room.gap > pixelOf(upper) - halfOf(upper);
    }

    /// Unless it is off the axis. `step` is the least difference that the label must show.
    void add(Ticks& ticks, double value, const Scale& unit, double step) const
    {
        const int decimals = value == 0 ? 0 : decimalsFor(step / unit.size, 1);
        QString label = QString::number(value / unit.size, 'f', decimals)
                            .replace('.', m_room.locale.decimalPoint())
                            .replace('-', "−");
        if (value != 0 || m_axis.isShare)
            label += (m_axis.unit == Unit::Plain ? "" : " ") + QString::fromUtf8(unit.symbol);
        const Tick tick{value, label};
        if (value >= lowest() && value <= m_scale.most
            && pixelOf(tick) - halfOf(tick) >= -m_room.overhang
            && pixelOf(tick) + halfOf(tick) <= m_room.length + m_room.overhang)
            ticks.push_back(tick);
    }

    Ticks powers(std::initializer_list<double> digits, int stride, int offset) const
    {
        Ticks ticks;
        for (int power = int(std::floor(std::log10(lowest()))); power <= std::log10(m_scale.most);
             ++power) {
            for (const double digit : digits) {
                const double value = digit * std::pow(10, power);
                if ((power - offset) % stride == 0)
                    add(ticks, value, tickUnitFor(m_axis, value), value);
            }
        }
        return ticks;
    }

    Ticks multiples(double step) const
    {
        const double first = std::ceil(lowest() / step);
        const double last = std::floor(m_scale.most / step);
        const double largest = std::max(std::abs(first), std::abs(last)) * step;
        const bool isShort = m_axis.unit == Unit::Plain && !m_axis.isShare && largest < 1e5;
        // Not "0.2 ms" to "1.0 ms", where "200 µs" will do.
        const Scale unit =
            isShort ? Scale() : tickUnitFor(m_axis, std::max({largest / 2, first * step, step}));
        Ticks ticks;
        for (int index = 0; index <= last - first; ++index)
            add(ticks, (first + index) * step + 0.0, unit, step);
        return ticks;
    }

    const AxisScale& m_scale;
    const PlotData::Axis& m_axis;
    const TickRoom& m_room;
};

} // namespace

std::vector<Tick> ticksOf(const AxisScale& scale, const PlotData::Axis& axis, const TickRoom& room)
{
    const TickChooser chooser(scale, axis, room);
    Ticks best;
    for (const Ticks& ticks : chooser.candidates()) {
        if (best.size() < 2 && ticks.size() > best.size() && chooser.areApart(ticks))
            best = ticks;
    }
    return chooser.withAllDecades(chooser.withFloor(best));
}

} // namespace pathscope
