#include "ui/presentation/Scoreboard.h"

#include "analysis/WalkQueries.h"
#include "ui/presentation/Arithmetic.h"
#include "ui/widgets/Widgets.h"

#include <QStyle>

namespace pathscope {

namespace {

/// That of the answer, or of the best solution so far.
double costSoFar(const Moment& moment)
{
    if (moment.isFinal)
        return moment.outcome->cost().value_or(NAN);
    const auto best = moment.run->bestRouteAmong(moment.state.improvementCount());
    return best ? best->cost : NAN;
}

QStringList scoresOf(const Track& track, bool isOfWalks)
{
    const MomentPointer& moment = track.moment();
    if (!moment || !track.run())
        return {valueText(NAN), valueText(NAN), valueText(NAN)};
    const EventCounts counts = moment->run->log().countsBefore(moment->state.position());
    if (const EventLog& log = moment->run->log(); isOfWalks)
        return {countText(counts.of(kinds::expanding)),
                countText(replansAt(log, moment->state.position())),
                countText(timeStepAt(log, moment->state.position()))};
    const double cost = costSoFar(*moment);
    return {countText(counts.of(kinds::expanding)), countText(moment->state.frontierSize()),
            cost < 1000 ? Term(cost).text : valueText(cost, 4)};
}

bool areAllWalks(const std::vector<Track*>& tracks)
{
    return std::ranges::all_of(tracks, [](const Track* track) {
        return track->moment() && track->moment()->state.walk();
    });
}

} // namespace

Scoreboard::Scoreboard(const RunList& runs)
    : m_runs(runs)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(0);
    connect(&runs, &RunList::changed, this, &Scoreboard::arrange);
    connect(&runs, &RunList::momentChanged, this,
            [this] { m_isOfWalks == areAllWalks(m_runs.shown()) ? refresh() : arrange(); });
    arrange();
}

void Scoreboard::arrange()
{
    clearLayout(*m_grid);
    m_entries.clear();
    const auto place = [this](QLabel* label, int row, int column, int columns = 1) {
        // The columns hold still, however the numbers grow.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(label, row, column, 1, columns);
        m_grid->setColumnStretch(column, 1);
        return label;
    };
    const std::vector<Track*> tracks = m_runs.shown();
    const bool isAlone = tracks.size() == 1;
    m_isOfWalks = areAllWalks(tracks);
    const QStringList headings{Ui::tr("Expanded"),
                               m_isOfWalks ? Ui::tr("Replans") : Ui::tr("Frontier"),
                               m_isOfWalks ? Ui::tr("Moves") : Ui::tr("Cost")};
    for (int column = 0; column < headings.size(); ++column)
        place(makeLabel(headings[column], "muted"), isAlone ? 2 : 0, column);
    for (int row = isAlone ? 0 : 1; const Track* track : tracks) {
        const char* const role = isAlone ? "title" : track == &m_runs.active() ? "active" : "other";
        Entry entry{place(makeParagraph({}, role), row++, 0, 3), {}};
        entry.name->setTextInteractionFlags(Qt::NoTextInteraction);
        for (int column = 0; column < headings.size(); ++column) {
            entry.numbers.at(column) =
                place(makeLabel({}, isAlone ? "score" : "rival"), row, column);
            entry.numbers.at(column)->setObjectName("presentation.score");
            entry.numbers.at(column)->setAccessibleName(headings[column]);
        }
        m_entries.push_back(entry);
        ++row;
    }
    refresh();
}

void Scoreboard::refresh()
{
    const std::vector<Track*> tracks = m_runs.shown();
    for (std::size_t index = 0; index < std::min(tracks.size(), m_entries.size()); ++index) {
        m_entries[index].name->setText(tracks[index]->name());
        const QStringList scores = scoresOf(*tracks[index], m_isOfWalks);
        // Long numbers need smaller type to stay in their column.
        const bool isLong = std::ranges::max(scores, {}, &QString::size).size() > 5;
        for (int column = 0; QLabel * label : m_entries[index].numbers) {
            label->setText(scores[column++]);
            if (label->property("isLong").toBool() != isLong) {
                label->setProperty("isLong", isLong);
                label->style()->polish(label);
            }
        }
    }
}

} // namespace pathscope
