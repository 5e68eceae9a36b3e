// The legend's entries for a robot's walk.
#include "render/GroundCensus.h"
#include "render/Legend.h"
#include "render/SceneColours.h"
#include "render/WalkGround.h"
#include "render/WalkLines.h"

namespace pathscope {

void Legend::addRobot(const Scene& scene)
{
    const bool isStill = m_still.has_value();
    const Moment& moment = *scene.moment;
    if (!isStill || !isStuck(moment))
        add(Swatch::Robot, 0, Text::tr("Robot"));
    const Status status = moment.outcome->status;
    if (isStill ? isStuck(moment) : status != Status::Solved && status != Status::Running)
        add(Swatch::StuckRobot, 0, Text::tr("Robot that has stopped"));
    if (!scene.other)
        add(Swatch::Line, m_theme->solved, Text::tr("Trail"));
    else if (scene.showsSearch()) {
        add(Swatch::Line, colourOfComparedPath(scene, true),
            Text::tr("Trail of {0}", scene.runNames[0]));
        add(Swatch::Line, colourOfComparedPath(scene, false),
            Text::tr("Trail of {0}", scene.runNames[1]) + ' ');
    }
    if (!isStill || !planAhead(moment).empty())
        add(Swatch::Dashes, scene.other ? m_theme->mutedText() : m_theme->path, Text::tr("Plan"));
}

void Legend::addFogAndChanges(const Scene& scene, const GroundCensus& census)
{
    const WalkGround ground(scene);
    const auto changes = scene.problem.timetable.changes();
    if (scene.hasFog())
        add(Swatch::Square, ground.foggedFloor(), Text::tr("Not seen"));
    if (scene.hasFog()
        && (census.tiles()[std::size_t(Tile::Wall)] + census.tiles()[std::size_t(Tile::Tree)]
            > 0)) {
        add(Swatch::Square, ground.foggedWall(), Text::tr("Wall not seen"));
        add(Swatch::Square, m_theme->wall, Text::tr("Wall found"));
    }
    if (std::ranges::any_of(changes, isWall, &MapChange::tile))
        add(Swatch::Square, ground.changedWall(), Text::tr("New wall"));
    if (!std::ranges::all_of(changes, isWall, &MapChange::tile))
        add(Swatch::Square, ground.changedFloor(), Text::tr("Changed ground"));
}

} // namespace pathscope
