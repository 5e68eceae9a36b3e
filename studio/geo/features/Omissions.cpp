#include "geo/features/Omissions.h"

#include "base/Strings.h"

namespace pathscope::gdal {

void Omissions::add(const Feature& feature)
{
    if (!feature.tags.namesKind())
        return;
    if (feature.lines.empty())
        m_lacksPoints = true;
    else if (feature.tags.isBuriedWater())
        m_hasBuriedWater = true;
    else if (feature.shape == Feature::Shape::Area)
        ++m_areasOfUnknownKind[std::string(feature.tags.kind())];
}

Notes Omissions::notes() const
{
    if (m_areasOfUnknownKind.empty())
        return {};
    constexpr std::size_t mostNamed = 10;
    std::vector<std::pair<std::string, std::size_t>> kinds(m_areasOfUnknownKind.begin(),
                                                           m_areasOfUnknownKind.end());
    std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.second; });
    std::size_t total = 0;
    std::vector<std::string> names;
    for (const auto& [kind, count] : kinds) {
        total += count;
        if (names.size() <= mostNamed)
            names.push_back(names.size() < mostNamed ? excerpt(kind) : "...");
    }
    return {Text::tr("areas left out, since no class of the profile has their tag: {0} ({1})",
                     total, joined(names))};
}

std::string Omissions::cause() const
{
    Notes causes = notes();
    if (m_lacksPoints)
        causes.push_back(Text::tr(
            "the file lacks the nodes of its ways; an Overpass query gets them with 'out geom'"));
    if (m_hasBuriedWater)
        causes.push_back(Text::tr("its waterways run underground, so there is nothing to draw"));
    if (!causes.empty())
        return joined(causes, "; ");
    return Text::tr("no feature is a plain polygon, or has a highway, waterway, natural or landuse "
                    "tag that the profile knows");
}

} // namespace pathscope::gdal
