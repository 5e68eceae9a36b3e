// The legend's entries for many agents.
#include "render/AgentLooks.h"
#include "render/Legend.h"
#include "render/Numbers.h"
#include "render/PlanHeat.h"

namespace pathscope {

void Legend::addAgents(const Scene& scene)
{
    const Crowd crowd = scene.crowd.value_or(Crowd());
    const QRgb colour = colourOfAgent(0, *m_theme);
    add(Swatch::Dot, colour, Text::tr("Agent"));
    const bool hasGoals = !scene.style.chosenAgents.empty()
                          || (scene.style.shows(MapLayer::Goals) && !tallyOf(scene)
                              && double(scene.problem.agents.size()) <= AgentDetail::mostWithGoals);
    if (hasGoals && !(crowd.plan && crowd.plan->isLifelong()))
        add(Swatch::Outline, colour, Text::tr("Its goal"));
    else if (hasGoals && !crowd.plan->errands.empty())
        add(Swatch::Outline, colour, Text::tr("Its errand"));
    if (crowd.plan && !scene.style.chosenAgents.empty())
        add(Swatch::Tag, inkOn(m_theme->floor, *m_theme), Text::tr("Steps waited"));
    if (crowd.report && crowd.report->total > 0)
        add(Swatch::Ring, m_theme->refused, Text::tr("Fault"));
    if (tallyOf(scene) && !scene.heatRange.isEmpty())
        add(Swatch::Ramp, 0, printedNumber(scene.heatRange.most),
            nameOfHeat(scene.style.heatId()) + "   " + printedNumber(scene.heatRange.least))
            .ramp = planHeatColour;
}

} // namespace pathscope
