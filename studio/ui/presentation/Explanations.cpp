#include "ui/presentation/Explanations.h"

#include "analysis/Reckoning.h"
#include "ui/Words.h"
#include "ui/presentation/Arithmetic.h"
#include "ui/presentation/WalkExplanations.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

namespace {

QString clausesAfter(const QString& statement, QStringList clauses)
{
    clauses.removeAll(QString());
    if (clauses.isEmpty())
        return Ui::tr("%1.").arg(statement);
    QString rest = clauses.takeFirst();
    for (const QString& clause : clauses)
        rest = Ui::tr("%1; %2").arg(rest, clause);
    return Ui::tr("%1: %2.").arg(statement, rest);
}

QString mazeMoveText(const Reckoning::Move& move)
{
    const bool isDiagonal = move.length > 1;
    const Term from(move.groundFrom);
    const Term to(move.groundTo);
    const Term weight = from.value == to.value ? to : meanOf(from, to);
    const QString cost =
        equation(isDiagonal ? (weight.value == 1 ? rootOf(2) : rootOf(2) * weight) : weight,
                 move.cost.total());
    if (from.value != to.value)
        return (isDiagonal ? Ui::tr("the diagonal step is half on weight %1 and half on weight %2, "
                                    "so it costs %3")
                           : Ui::tr("the step is half on weight %1 and half on weight %2, so it "
                                    "costs %3"))
            .arg(from.text, to.text, cost);
    if (weight.value != 1)
        return (isDiagonal ? Ui::tr("a diagonal step on weight %1 costs %2")
                           : Ui::tr("a step on weight %1 costs %2"))
            .arg(weight.text, cost);
    return (isDiagonal ? Ui::tr("a diagonal step costs %1") : Ui::tr("the step costs %1"))
        .arg(cost);
}

QString terrainMoveText(const Reckoning::Move& move)
{
    const Term from(move.groundFrom);
    const Term to(move.groundTo);
    Term sum = named(Ui::tr("length"), Term(move.length))
               * named(Ui::tr("ground"), from.value == to.value ? to : meanOf(from, to));
    if (move.cost.slope != 0)
        sum = sum + named(Ui::tr("slope"), Term(move.cost.slope));
    if (move.cost.visibility != 0)
        sum = sum + named(Ui::tr("visibility"), Term(move.cost.visibility));
    // It is long enough to need a break.
    return Ui::tr("the step costs %1")
        .arg(equation(sum, move.cost.total()).replace(QChar::Nbsp + QString("+"), " +"));
}

QString jumpText(const Reckoning& sum)
{
    const Term straight(sum.straightSteps);
    const Term diagonal = Term(sum.diagonalSteps) * rootOf(2);
    const Term length = sum.diagonalSteps == 0   ? straight
                        : sum.straightSteps == 0 ? diagonal
                                                 : straight + diagonal;
    return Ui::tr("a jump of %1 steps costs %2")
        .arg(countText(sum.straightSteps + sum.diagonalSteps), equation(length, sum.added));
}

QString reasonText(const Reckoning& sum, const Map& map)
{
    const Term onMap(sum.move.cost.total());
    switch (sum.reason) {
    case Reckoning::Reason::Counted:
        return Ui::tr("every step counts as 1");
    case Reckoning::Reason::Move:
        return map.terrain ? terrainMoveText(sum.move) : mazeMoveText(sum.move);
    case Reckoning::Reason::OwnCost: {
        const Term own(sum.added - sum.move.cost.total());
        return Ui::tr("the algorithm adds %1 of its own to the step, so it costs %2")
            .arg(own.text, equation(onMap + own, sum.added));
    }
    case Reckoning::Reason::Disputed:
        return Ui::tr("the map asks %1 for the step, but the algorithm counts %2")
            .arg(valueText(sum.move.cost.total()), valueText(sum.added));
    case Reckoning::Reason::Jump:
        return jumpText(sum);
    case Reckoning::Reason::Line:
        return Ui::tr("the straight line is %1 long").arg(Term(sum.added).text);
    case Reckoning::Reason::Reported:
        return Ui::tr("the algorithm counts %1 for the link").arg(Term(sum.added).text);
    case Reckoning::Reason::NoParent:
        break;
    }
    return {};
}

class Explainer
{
public:
    Explainer(const Run& run, const SearchState& before)
        : m_run(run)
        , m_before(before)
        , m_event(run.log()[before.position()])
        , m_side(SearchState::sideOf(m_event))
        , m_subject(nodeInSentence(m_run, m_event.node()))
    {}

    QString generating(const CostModel& model) const
    {
        const Reckoning sum = reckonNextEvent(m_run, m_before, model);
        QString g = sum.reason == Reckoning::Reason::NoParent
                        ? equation("g", sum.g)
                        : equation("g", Term(sum.parentG) + Term(sum.added), sum.g);
        if (isImprovement(sum))
            g = Ui::tr("%1, down from %2").arg(g, Term(*sum.earlierG).text);
        if (std::isnan(sum.g))
            return clausesAfter(reaching(sum), {});
        return clausesAfter(reaching(sum), {reasonText(sum, model.map()), g,
                                            estimate(sum.g, trueCost(m_event.h()))});
    }

    QString expanding() const
    {
        const QString statement =
            (m_side == SearchState::Forward ? Ui::tr("%1 is expanded")
                                            : Ui::tr("%1 is expanded by the backward search"))
                .arg(m_subject);
        const double g = trueCost(m_event.g());
        const auto precedence = precedenceOfNextEvent(m_run, m_before);
        if (!precedence)
            return clausesAfter(statement, {std::isnan(g) ? QString() : equation("g", g)});
        return clausesAfter(
            statement,
            {Ui::tr("%1 is the least on the frontier").arg(rankText(precedence->order)),
             precedence->ties == 0
                 ? QString()
                 : Ui::tr("it wins a tie among %1").arg(countText(precedence->ties + 1))});
    }

    QString other() const
    {
        const EventKind kind = m_event.kind();
        if (kinds::keying.contains(kind))
            return Ui::tr("%1 now waits on the frontier with the key %2.")
                .arg(m_subject, keyText(m_event.key(), 4));
        if (kinds::removing.contains(kind))
            return Ui::tr("%1 leaves the frontier without being expanded.").arg(m_subject);
        switch (kind) {
        case EventKind::PathPop:
            return (m_event.forgets()
                        ? Ui::tr("The walk steps back off %1, and may come here again.")
                        : Ui::tr("The walk steps back off %1, where nothing is left to try."))
                .arg(m_subject);
        case EventKind::Refuse:
            return Ui::tr("The move from %1 to %2 is tried, and is not allowed.")
                .arg(nodeInSentence(m_run, m_event.parent()), m_subject);
        case EventKind::Solution:
            return clausesAfter(Ui::tr("A path is found"), {solutionCost()});
        case EventKind::Reset:
            return clausesAfter(Ui::tr("The search starts afresh"), {detailText(m_run, m_event)});
        case EventKind::Note:
            return clausesAfter(Ui::tr("The algorithm notes"),
                                {detailText(m_run, m_event).simplified().left(200)});
        default:
            return clausesAfter(sentence(eventSummary(m_run, m_event).toStdString()), {});
        }
    }

private:
    static bool isImprovement(const Reckoning& sum) { return sum.earlierG > sum.g; }

    double trueCost(float reported) const { return reported / m_run.info().costScale; }

    /// Whether the search has a heuristic, which an h of 0 at the goal would not tell.
    bool isInformed(double h) const
    {
        const EventLog& log = m_run.log();
        const Position first = log.find(kinds::generating, 0);
        return !std::isnan(h) && (h != 0 || (first < log.size() && log[first].h() > 0));
    }

    QString estimate(double g, double h) const
    {
        if (!isInformed(h))
            return {};
        const auto outcome = m_run.outcome();
        return outcome->has(PATHSCOPE_ORDER_BY_H) || outcome->has(PATHSCOPE_ORDER_BY_KEY)
                   ? equation("h", h)
                   : totalText(g, h);
    }

    static QString totalText(double g, double h)
    {
        return equation("f = g + h", Term(g) + Term(h), g + h);
    }

    QString reaching(const Reckoning& sum) const
    {
        const bool isForward = m_side == SearchState::Forward;
        if (m_event.parent() == noNode && m_before.iteration() > 0 && m_before.frontierSize() > 0)
            return Ui::tr("%1 joins the frontier").arg(m_subject);
        if (m_event.parent() == noNode)
            return (isForward ? Ui::tr("The search starts at %1")
                              : Ui::tr("The backward search starts at %1"))
                .arg(m_subject);
        QString pattern = Ui::tr("%1 is reached from %2");
        if (m_event.kind() == EventKind::PathPush)
            pattern = Ui::tr("The walk steps on to %1 from %2");
        else if (!isForward)
            pattern = Ui::tr("The backward search reaches %1 from %2");
        else if (isImprovement(sum))
            pattern = Ui::tr("%1 is reached more cheaply from %2");
        else if (sum.earlierG)
            pattern = Ui::tr("%1 is reached again from %2");
        return pattern.arg(m_subject, nodeInSentence(m_run, m_event.parent()));
    }

    /// Of a node that is on the frontier.
    QString rankText(Precedence::Order order) const
    {
        if (order == Precedence::Order::Key)
            return equation(Ui::tr("key"), m_before.keyOf(m_event.node(), m_side).value().first);
        const NodeRecord record = m_before.known(m_event.node(), m_side).value().record;
        const double h = trueCost(record.h);
        if (order == Precedence::Order::H)
            return equation("h", h);
        return isInformed(h) ? totalText(trueCost(record.g), h) : equation("g", trueCost(record.g));
    }

    QString solutionCost() const
    {
        if (const QString detail = detailText(m_run, m_event); !detail.isEmpty())
            return detail;
        return std::isnan(m_event.g()) ? QString() : equation("g", trueCost(m_event.g()));
    }

    const Run& m_run;
    const SearchState& m_before;
    Event m_event;
    SearchState::Side m_side;
    QString m_subject;
};

} // namespace

QString explainNextEvent(const Run& run, const SearchState& before, const CostModel& model)
{
    for (const auto explain : {explainWalkEvent, explainRepair}) {
        if (QString text = explain(run, before); !text.isEmpty())
            return text;
    }
    const Explainer explainer(run, before);
    const EventKind kind = run.log()[before.position()].kind();
    if (kinds::generating.contains(kind))
        return explainer.generating(model);
    return kind == EventKind::Expand || kind == EventKind::ExpandBackward ? explainer.expanding()
                                                                          : explainer.other();
}

QString explainEnding(const Outcome& outcome)
{
    if (outcome.status == Status::Solved && outcome.cost())
        return Ui::tr("The search ends with a path that costs %1.").arg(Term(*outcome.cost()).text);
    if (outcome.status == Status::NoPath)
        return Ui::tr("The search ends without a path.");
    return clausesAfter(Ui::tr("The search ends"), {toQt(nameOf(outcome.status))});
}

} // namespace pathscope
