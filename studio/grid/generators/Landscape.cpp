// SPDX-License-Identifier: MIT
#include "base/Parallel.h"
#include "grid/Routing.h"
#include "grid/generators/Builders.h"

namespace pathscope::builders {

namespace {

/// Smooth noise from 0 to 1, with features about `size` cells wide. It uses only arithmetic that
/// rounds the same way on every machine.
class Noise
{
public:
    Noise(Random& random, double size, int octaves)
        : m_size(size)
        , m_octaves(octaves)
    {
        for (double& value : m_values)
            value = random.below(1 << 16) / 65535.0;
    }

    double operator()(Point point) const
    {
        double sum = 0;
        double total = 0;
        double x = point.x / m_size;
        double y = point.y / m_size;
        double weight = 1;
        for (int octave = 0; octave < m_octaves; ++octave) {
            sum += weight * sample(x, y);
            total += weight;
            weight *= 0.46;
            // Turning each octave hides the lattice.
            std::tie(x, y) = std::pair(1.6 * x - 1.2 * y + 31, 1.2 * x + 1.6 * y + 17);
        }
        return sum / total;
    }

private:
    double sample(double x, double y) const
    {
        const auto fade = [](double t) { return t * t * t * (t * (6 * t - 15) + 10); };
        const auto mix = [](double a, double b, double t) { return a + (b - a) * t; };
        const int column = int(std::floor(x));
        const int row = int(std::floor(y));
        const auto at = [&](int dx, int dy) {
            return m_values[((column + dx) & 63) * 64 + ((row + dy) & 63)];
        };
        const double across = fade(x - column);
        return mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), fade(y - row));
    }

    double m_size;
    int m_octaves;
    std::array<double, std::size_t{64} * 64> m_values{};
};

void shapeLand(Map& map, Random& random)
{
    Terrain& terrain = map.terrain.value();
    const double size = std::clamp(std::max(map.width(), map.height()) / 4.0, 8.0, 160.0);
    const Noise relief(random, size, 6);
    const Noise trees(random, size / 2.5, 4);
    const auto classOf = [&](const char* name) { return terrain.profile.coverOfTag(name).value(); };
    const std::array classes{classOf("water"), classOf("sand"),  classOf("rock"),
                             classOf("wood"),  classOf("scrub"), classOf("grass")};
    const bool hasLakes = std::min(map.width(), map.height()) >= 32;
    const auto shape = [&](Point point) {
        const double rise = relief(point) - 0.33;
        const double growth = trees(point);
        const std::array applies{hasLakes && rise < 0, rise < 0.012,  rise > 0.39,
                                 growth > 0.56,        growth > 0.51, true};
        terrain.cover.set(point, classes[std::ranges::find(applies, true) - applies.begin()]);
        terrain.heights.set(point, float(100 + size * 14 * std::max(rise, 0.0) * (0.35 + rise)));
    };
    // Threads must not come upon a band that is still shared.
    constexpr int rows = Layer<float>::bandRows;
    for (int y = 0; y < map.height(); y += rows) {
        terrain.cover.mutableRow(y);
        terrain.heights.mutableRow(y);
    }
    forEachInParallel((map.height() + rows - 1) / rows, [&](int band) {
        Area{0, band * rows, map.width(), std::min((band + 1) * rows, map.height())}.forEach(shape);
    });
}

/// Roads take the cheapest way for a builder who hates to climb.
void buildRoads(Problem& problem, Random& random)
{
    Map surveyed = problem.map;
    surveyed.terrain->profile.climbCost = 40;
    surveyed.terrain->profile.cover.front().cost = 12;
    const SearchGrid grid(surveyed, problem.rules);

    const int width = surveyed.width();
    const int height = surveyed.height();
    const Point south = random.within(width / 2 + 1, height / 3 + 1);
    const Point north = random.within(width / 2 + 1, height / 3 + 1);
    const std::array<std::tuple<Point, Point, Road>, 3> roads{
        {{{0, height - 1 - south.y}, {width - 1 - north.x, 0}, Road::Small},
         {{north.x, 0}, {width - 1 - south.x, height - 1}, Road::Medium},
         {{0, north.y}, {width - 1, height - 1 - south.y}, Road::Large}}};
    std::array<std::vector<Point>, roads.size()> paths;
    // Each search takes more memory than the map, so a huge map has one at a time.
    const bool isHuge = std::int64_t(width) * height > 50'000'000;
    forEachInParallel(
        int(roads.size()),
        [&](int index) {
            paths[index] =
                Router(grid).cheapestPath(std::get<0>(roads[index]), std::get<1>(roads[index]));
        },
        isHuge ? 1 : int(roads.size()));
    for (std::size_t index = 0; auto [from, to, road] : roads) {
        for (const Point next : paths[index++]) {
            for (const Point point : cellsAlong(std::exchange(from, next), next))
                problem.map.terrain->roads.set(point, road);
        }
    }
}

} // namespace

void landscape(Problem& problem, const GeneratorOptions& options, Random& random)
{
    problem.rules = {.diagonals = true, .cutsCorners = true};
    problem.map.terrain.emplace(options.width, options.height).georeference = {
        .unit = Georeference::Unit::Metres, .cell = {20, 20}};
    shapeLand(problem.map, random);
    buildRoads(problem, random);
}

} // namespace pathscope::builders
