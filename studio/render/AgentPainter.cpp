#include "render/AgentPainter.h"

#include "analysis/PlanQueries.h"
#include "render/AgentLooks.h"
#include "render/ink/Clipping.h"

#include <map>

namespace pathscope {

namespace {

class AgentPainter
{
public:
    AgentPainter(const LinePainter& lines, const Scene& scene)
        : m_lines(lines)
        , m_painter(lines.painter)
        , m_viewport(lines.viewport)
        , m_scene(scene)
        , m_theme(*scene.style.theme)
        , m_crowd(scene.crowd.value_or(Crowd()))
        , m_plan(m_crowd.plan.get())
        , m_detail(scene, lines.viewport)
        , m_isChosen(scene.problem.agents.size())
    {
        for (const int agent : scene.style.chosenAgents) {
            if (agent >= 0 && agent < count() && !m_isChosen[agent]) {
                m_isChosen[agent] = true;
                m_chosen.push_back(agent);
            }
        }
        for (int agent = 0; agent < count(); ++agent)
            m_glides.push_back(m_plan ? glideOf(*m_plan, agent, m_crowd.time)
                                      : Glide{scene.problem.agents[agent].start});
    }

    void paint()
    {
        const std::span<const Fault> faults = faultsNow();
        std::ranges::for_each(faults, [this](const Fault& fault) { partAgentsOf(fault); });
        const auto forEachOther = [this](bool isWanted, void (AgentPainter::*paintOne)(int)) {
            for (int agent = 0; isWanted && agent < count(); ++agent) {
                if (!m_isChosen[agent])
                    (this->*paintOne)(agent);
            }
        };
        const auto forEachChosen = [this](void (AgentPainter::*paintOne)(int)) {
            for (const int agent : m_chosen)
                (this->*paintOne)(agent);
        };
        forEachOther(m_scene.crowd && m_detail.pathStrength > 0, &AgentPainter::paintWayAhead);
        forEachOther(m_plan && m_detail.trailMoves > 0, &AgentPainter::paintTrail);
        forEachOther(m_detail.goalStrength > 0, &AgentPainter::paintGoal);
        forEachChosen(&AgentPainter::paintWholePath);
        forEachChosen(&AgentPainter::paintGoal);
        forEachOther(true, &AgentPainter::paintBody);
        forEachChosen(&AgentPainter::paintBody);
        forEachChosen(&AgentPainter::paintWaits);
        std::ranges::for_each(faults, [this](const Fault& fault) { paintFault(fault); });
    }

private:
    int count() const { return int(m_isChosen.size()); }
    bool isWanted(QPointF centre, double reach) const
    {
        return m_lines.isWanted(grown({centre, centre}, reach));
    }

    /// Others step back while some are chosen.
    QRgb colourOf(int agent, double strength = 1) const
    {
        strength *= m_chosen.empty() || m_isChosen[agent] ? 1 : 0.45;
        return mixed(m_theme.floor, colourOfAgent(agent, m_theme), unsigned(256 * strength));
    }

    double radiusOf(int agent) const
    {
        return m_isChosen[agent] ? std::max(m_detail.radius,
                                            (m_detail.numberSize > 0 ? 7 : 10) * m_scene.pixelRatio)
                                 : m_detail.radius;
    }

    /// Each shows from the step before it until half a step after.
    std::span<const Fault> faultsNow() const
    {
        if (!m_plan || !m_crowd.report)
            return {};
        const std::vector<Fault>& all = m_crowd.report->faults;
        const auto timeOf = [](const Fault& fault) { return double(fault.time.value_or(0)); };
        return {std::ranges::lower_bound(all, m_crowd.time - 0.5, {}, timeOf),
                std::ranges::lower_bound(all, m_crowd.time + 0.999, {}, timeOf)};
    }

    /// Those that share a cell would hide each other.
    void partAgentsOf(const Fault& fault)
    {
        const double nearness = 1 - 2 * std::abs(m_crowd.time - fault.time.value_or(0));
        if (fault.kind != FaultKind::VertexConflict || nearness <= 0)
            return;
        const double reach = 0.75 * nearness * m_detail.radius / m_viewport.shorterSide();
        for (double place = 0.5; const int agent : fault.agents) {
            const double angle = 2 * std::numbers::pi * place++ / double(fault.agents.size()) + 2.4;
            m_glides[agent].place.x += reach * std::cos(angle);
            m_glides[agent].place.y += reach * std::sin(angle);
        }
    }

    void paintFault(const Fault& fault)
    {
        if (fault.agents.empty())
            return;
        QPointF centre;
        for (const int agent : fault.agents)
            centre += m_viewport.centreOf(m_glides[agent].place) / double(fault.agents.size());
        const double reach = fault.agents.size() == 1                ? 1.3
                             : fault.kind == FaultKind::SwapConflict ? 2.35
                                                                     : 1.95;
        const double radius = std::max(reach * m_detail.radius, 11 * m_scene.pixelRatio);
        if (isWanted(centre, 1.2 * radius))
            paintPlanFault(m_painter, centre, radius, m_theme);
    }

    std::optional<Point> goalOf(int agent) const
    {
        if (!m_plan || !m_plan->isLifelong())
            return m_scene.problem.agents[agent].goal;
        const Errand* const errand = errandAt(*m_plan, agent, m_crowd.step());
        return errand ? std::optional(errand->cell) : std::nullopt;
    }

    void paintGoal(int agent)
    {
        const std::optional<Point> goal = goalOf(agent);
        const QPointF centre = m_viewport.centreOf(goal.value_or(Point()));
        if (!goal || !isWanted(centre, 1.3 * radiusOf(agent)))
            return;
        const double strength = m_isChosen[agent] ? 1 : m_detail.goalStrength;
        const bool hasNumber = m_isChosen[agent] || (strength > 0.7 && m_detail.numberSize > 0);
        paintAgentsGoal(m_painter, centre, radiusOf(agent), colourOf(agent, strength),
                        hasNumber && m_scene.crowd ? QBrush(QColor(m_theme.floor)) : QBrush());
        if (hasNumber)
            writeNumber(agent, centre, colourOf(agent, strength));
    }

    /// In cells. Agents keep to lanes, so that paths through one corridor can be told apart.
    static double laneOf(int agent) { return 0.06 * ((agent * 2 + 2) % 5 - 2); }

    QPolygonF lineOf(int agent, int from, int until) const
    {
        std::vector<Point> cells;
        for (int time = from; time <= until; ++time) {
            if (const Point cell = m_plan->paths[agent].at(time).cell();
                cells.empty() || cells.back() != cell)
                cells.push_back(cell);
        }
        return cornersOf(cells, m_viewport, laneOf(agent));
    }

    /// A lifelong plan has no end worth showing, but each errand has.
    std::pair<int, int> stepsOnShow(int agent) const
    {
        const int now = m_crowd.step();
        if (!m_plan->isLifelong())
            return {0, m_plan->paths[agent].lastStep()};
        const Errand* const errand = errandAt(*m_plan, agent, now);
        const int reach = int(std::min<std::int64_t>(20LL * m_plan->stepsPerMove, Plan::mostSteps));
        return errand ? std::pair(errand->from, errand->until)
                      : std::pair(std::max(now - reach, 0), now + reach);
    }

    double lineWidth(double share, double least) const
    {
        return std::max(share * m_viewport.shorterSide(), least * m_scene.pixelRatio);
    }

    void paintWayAhead(int agent)
    {
        const QRgb colour = colourOf(agent, m_isChosen[agent] ? 1 : 0.75 * m_detail.pathStrength);
        const QPointF here = m_viewport.centreOf(m_glides[agent].place);
        const double width = lineWidth(0.055, 1.2);
        if (!m_plan) {
            m_lines.dash({here, m_viewport.centreOf(m_scene.problem.agents[agent].goal)}, colour,
                         width, 5 * width);
        } else if (const int until = stepsOnShow(agent).second; m_crowd.step() < until) {
            QPolygonF line = lineOf(agent, m_crowd.step() + 1, until);
            line.prepend(here + m_viewport.spanOf({laneOf(agent), laneOf(agent)}));
            m_lines.stroke(line, colour, width);
        }
    }

    /// It narrows and fades, and is as long as the agent has been quick.
    void paintTrail(int agent)
    {
        const double moves = m_detail.trailMoves;
        const double stride = m_plan->stepsPerMove;
        QPointF from = m_viewport.centreOf(m_glides[agent].place);
        if (!isWanted(from, (moves + 1) * m_viewport.longerSide()))
            return;
        const double end = std::max(m_crowd.time - moves * stride, 0.0);
        for (double time = m_crowd.time; time > end;) {
            const double youth = 1 - (m_crowd.time - time) / (moves * stride);
            time = std::max(std::ceil(time - stride), end);
            const QPointF to = m_viewport.centreOf(glideOf(*m_plan, agent, time).place);
            if (to != from) {
                m_painter.setPen(QPen(QColor(colourOf(agent, 0.2 + 0.45 * youth)),
                                      m_detail.radius * (0.2 + 0.5 * youth), Qt::SolidLine,
                                      m_detail.radius < 3 ? Qt::FlatCap : Qt::RoundCap));
                m_painter.drawLine(from, to);
            }
            from = to;
        }
    }

    void paintWholePath(int agent)
    {
        if (!m_plan) {
            paintWayAhead(agent);
            return;
        }
        const auto [from, until] = stepsOnShow(agent);
        const QPolygonF line = lineOf(agent, from, until);
        const double width = lineWidth(0.17, 2.5);
        m_lines.stroke(line, m_theme.floor, width + 2 * m_scene.pixelRatio);
        m_lines.stroke(line, colourOf(agent), width);
    }

    void paintWaits(int agent)
    {
        if (!m_plan)
            return;
        const auto [from, until] = stepsOnShow(agent);
        std::map<std::pair<int, int>, int> stepsInCell;
        for (const Wait& wait : waitsOf(*m_plan, agent)) {
            if (wait.until > from && wait.from < until)
                stepsInCell[{wait.cell.x, wait.cell.y}] += wait.until - wait.from;
        }
        for (const auto& [cell, steps] : stepsInCell)
            paintWait({cell.first, cell.second}, steps);
    }

    /// A tag at the cell's corner, so that it is neither taken for an agent nor hides one.
    void paintWait(Point cell, int steps)
    {
        const QString text = '+' + QString::number(steps);
        const double size = std::clamp(0.26 * m_viewport.shorterSide(), 8 * m_scene.pixelRatio,
                                       14 * m_scene.pixelRatio);
        QRectF tag(0, 0, size * (0.62 * double(text.size()) + 0.45), 1.2 * size);
        tag.moveCenter(m_viewport.centreOf(cell) + QPointF(0.9, -0.9) * m_detail.radius);
        if (!m_lines.isWanted(tag))
            return;
        m_painter.setPen(QPen(QColor(m_theme.floor), 0.1 * size));
        m_painter.setBrush(QColor(inkOn(m_theme.floor, m_theme)));
        m_painter.drawRoundedRect(tag, 0.25 * size, 0.25 * size);
        write(text, tag.center(), size, m_theme.floor);
    }

    void paintBody(int agent)
    {
        const Glide& glide = m_glides[agent];
        const QPointF centre = m_viewport.centreOf(glide.place);
        if (!isWanted(centre, 1.4 * radiusOf(agent)))
            return;
        const QRgb colour = colourOf(agent);
        paintAgent(m_painter, centre, radiusOf(agent), colour,
                   m_isChosen[agent] ? inkOn(m_theme.floor, m_theme) : m_theme.floor,
                   m_plan && m_plan->hasHeadings ? std::optional(glide.quarterTurns)
                                                 : std::nullopt);
        writeNumber(agent, centre, qGray(colour) < 145 ? qRgb(255, 255, 255) : qRgb(20, 24, 30));
    }

    void writeNumber(int agent, QPointF centre, QRgb colour)
    {
        if (m_detail.numberSize > 0)
            write(QString::number(agent), centre, m_detail.numberSize, colour);
        else if (m_isChosen[agent] && m_scene.style.shows(MapLayer::Numbers))
            write(QString::number(agent), centre, numberSizeIn(radiusOf(agent), agent), colour);
    }

    void write(const QString& text, QPointF centre, double size, QRgb colour)
    {
        if (std::exchange(m_typeSize, size) != size)
            m_painter.setFont(sceneFont(size, QFont::DemiBold));
        m_painter.setPen(QColor(colour));
        m_painter.drawText(grown({centre, centre}, 3 * size), Qt::AlignCenter, text);
    }

    const LinePainter& m_lines;
    QPainter& m_painter;
    const Viewport& m_viewport;
    const Scene& m_scene;
    const Theme& m_theme;
    Crowd m_crowd;
    const Plan* m_plan;
    AgentDetail m_detail;
    std::vector<bool> m_isChosen;
    std::vector<int> m_chosen;
    std::vector<Glide> m_glides;
    double m_typeSize = 0;
};

} // namespace

void paintAgents(const LinePainter& lines, const Scene& scene)
{
    if (scene.problem.hasAgents())
        AgentPainter(lines, scene).paint();
}

} // namespace pathscope
