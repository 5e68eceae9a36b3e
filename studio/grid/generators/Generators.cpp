// SPDX-License-Identifier: MIT
#include "grid/generators/Generators.h"

#include "base/Strings.h"
#include "grid/generators/Builders.h"

namespace pathscope {

std::vector<Generator> generators()
{
    using enum Generator::Option;
    return {
        {"backtracker", Text::tr("A perfect maze of long, winding corridors."), Loops,
         builders::backtracker},
        {"prim", Text::tr("A perfect maze with many short dead ends."), Loops, builders::prim},
        {"kruskal", Text::tr("A perfect maze grown everywhere at once."), Loops, builders::kruskal},
        {"wilson", Text::tr("A perfect maze, with every one equally likely."), Loops,
         builders::wilson},
        {"division", Text::tr("A perfect maze of long, straight walls."), Loops,
         builders::division},
        {"simple", Text::tr("Rooms that each open to two neighbours, with loops."), None,
         builders::simple},
        {"imperfect", Text::tr("Walls grown in crosses, with an opening in each arm."), None,
         builders::imperfect},
        {"random", Text::tr("Walls scattered at random."), Density, builders::scatter},
        {"swirl", Text::tr("One spiral corridor."), None, builders::swirl},
        {"checkerboard", Text::tr("Alternating cells, for showing a flood."), None,
         builders::checkerboard},
        {"caves", Text::tr("Rounded caves."), None, builders::caves},
        {"rooms", Text::tr("Rooms joined by corridors."), None, builders::rooms},
        {"terrain", Text::tr("Hills, lakes, woods and roads."), None, builders::landscape},
    };
}

Result<Problem> generate(std::string_view id, const GeneratorOptions& options)
{
    const std::vector<Generator> all = generators();
    const auto generator = std::ranges::find(all, lowered(id), &Generator::id);
    if (generator == all.end()) {
        std::vector<std::string> ids;
        ids.reserve(all.size());
        for (const Generator& known : all)
            ids.emplace_back(known.id);
        return fail(Text::tr("{0} is not one of {1}", excerpt(id), joined(ids)));
    }
    PATHSCOPE_TRY(Map::checkSize(options.width, options.height));
    if (options.width < 3 || options.height < 3)
        return fail(Text::tr("a generated map needs at least 3 cells a side"));

    Problem problem{Map(options.width, options.height)};
    Random random(options.seed);
    generator->build(problem, options, random);
    problem.suggestEnds();
    if (!problem.start || problem.start == problem.goal) {
        // So dense that no two open cells touch.
        problem.start = Point{0, 0};
        problem.goal = Point{1, 0};
        problem.map.tiles.set(*problem.start, Tile::Floor);
        problem.map.tiles.set(*problem.goal, Tile::Floor);
    }
    return problem;
}

} // namespace pathscope
