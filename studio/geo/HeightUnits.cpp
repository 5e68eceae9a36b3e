#include "geo/HeightUnits.h"

#include "base/Strings.h"

namespace pathscope::gdal {

namespace {

/// A band's unit is free text, such as "ftUS", "US survey foot" or "meters above sea level".
std::optional<double> metresIn(std::string_view unit)
{
    static constexpr std::pair<std::string_view, double> units[] = {
        {"m metre meter masl", 1},
        {"dm decimetre decimeter", 0.1},
        {"cm centimetre centimeter", 0.01},
        {"mm millimetre millimeter", 0.001},
        {"km kilometre kilometer", 1000},
        {"ftus usft us survey", 1200.0 / 3937},
        {"ft foot feet", 0.3048},
        {"in inch inche", 0.0254},
        {"yd yard", 0.9144},
        {"fath fathom", 1.8288}};
    const std::string text = lowered(unit);
    const std::vector<std::string_view> words = split(text, " _-.,()[]");
    for (const auto& [names, metres] : units) {
        for (const std::string_view name : split(names)) {
            const std::string plural = std::string(name) + 's';
            if (std::ranges::count(words, name) > 0
                || (name.size() > 3 && std::ranges::count(words, plural) > 0))
                return metres;
        }
    }
    return std::nullopt;
}

double lengthOfUnit(GDALDataset& dataset, std::vector<std::string>& notices)
{
    const std::string_view name = dataset.GetRasterBand(1)->GetUnitType();
    if (const auto metres = metresIn(name))
        return *metres;
    const OGRSpatialReference* const system = dataset.GetSpatialRef();
    if (system && system->IsVertical())
        return system->GetTargetLinearUnits("VERT_CS");
    if (!name.empty()) {
        notices.push_back(
            Text::tr("the unit {0} is no known length, so the heights were taken for metres",
                     excerpt(name)));
        return 1;
    }
    if (!system || !system->IsProjected() || system->GetLinearUnits() == 1)
        return 1;
    notices.push_back(
        Text::tr("the heights have no unit, and were taken to be in that of the coordinates"));
    return system->GetLinearUnits();
}

} // namespace

bool measuresDepth(const OGRSpatialReference& system)
{
    OGRAxisOrientation direction = OAO_Up;
    if (system.IsVertical())
        system.GetAxis(nullptr, system.GetAxesCount() - 1, &direction);
    return direction == OAO_Down;
}

double metresPerHeightUnit(GDALDataset& dataset, std::vector<std::string>& notices)
{
    const double length = lengthOfUnit(dataset, notices);
    if (!dataset.GetSpatialRef() || !measuresDepth(*dataset.GetSpatialRef()))
        return length;
    notices.push_back(Text::tr("the values are depths, so they became negative heights"));
    return -length;
}

} // namespace pathscope::gdal
