#include "analysis/WalkQueries.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/ParameterForm.h"
#include "ui/widgets/RobotFields.h"
#include "ui/widgets/TravelTime.h"

#include <QEvent>

namespace pathscope {

namespace {

/// The active run's result, its algorithm's parameters, and the rules.
class SearchPanel : public RunPanel
{
public:
    SearchPanel(Document& document, Playback& playback, const ShowPanel& showPanel)
        : RunPanel(document.runs(), PanelId::Search, "search", Ui::tr("Search"), 30)
        , m_document(document)
    {
        m_headline->setObjectName("result.headline");
        m_message->setObjectName("result.message");
        m_notes->setObjectName("result.notes");
        m_faults =
            makeButton("result.faults", Ui::tr("Go to the first fault"), [&playback, showPanel] {
                showPanel(PanelId::Checks);
                playback.seekToFirstFault();
            });
        m_faults->setProperty("role", "problem");
        addField(*m_rules, m_moves);
        m_robot = std::make_unique<RobotFields>(document, *m_rules);
        m_contents->setContentsMargins(12, 4, 12, 10);
        m_contents->setSpacing(5);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{m_headline, m_counts, m_message, m_notes, m_faults})
            m_contents->addWidget(widget);
        m_contents->addSpacing(4);
        m_contents->addLayout(m_rules);
        m_contents->addWidget(m_parameters);
        m_contents->addStretch();
        setContents(nullptr, scrollable(m_contents));
        m_contents->parentWidget()->installEventFilter(this);

        connect(m_parameters, &ParameterForm::changed, &runs(), &RunList::choose);
        connect(m_moves, &QComboBox::activated, this, [this](int index) {
            m_document.edit(Ui::tr("Change Moves"),
                            [index](Problem& problem) { problem.rules = {index > 0, index > 1}; });
        });
        refreshOn(&runs(), &RunList::runChanged, &RunList::analysisChanged);
        refreshOn(&m_document, &Document::problemChanged);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
            updateRoom();
        return false;
    }

private:
    /// Later, since new fields count only once they are on show.
    void updateRoom()
    {
        QTimer::singleShot(0, this, [this] { takeRoom(); });
    }

    /// Messages and parameters take their room from the panel below.
    void takeRoom()
    {
        constexpr int leftToOthers = 330;
        const int most = std::max(window()->height() - leftToOthers, window()->height() / 4);
        const int needed =
            std::clamp(m_contents->heightForWidth(width()), 0, std::min(most, maximumHeight()));
        // A search that is repeated will soon have the same to say.
        if (needed < minimumHeight() && track().run() && !track().report())
            return;
        const bool shrinks = needed < minimumHeight();
        setMinimumHeight(needed);
        if (shrinks)
            emit shrank();
    }

    void refresh() override
    {
        const Rules rules = m_document.problemOf(track()).rules;
        m_moves->setCurrentIndex(rules.diagonals ? 1 + int(rules.cutsCorners) : 0);
        m_moves->setEnabled(track().isLive());
        m_rules->setRowVisible(m_moves, !m_document.problemOf(track()).hasAgents());
        m_robot->show(m_document.problemOf(track()), track().isLive());
        m_parameters->setAlgorithm(track().algorithm());
        const std::uint64_t faults = track().report() ? track().report()->total : 0;
        m_faults->setVisible(faults > 0);
        m_faults->setText(Ui::tr("Faults: %1. Go to the first").arg(countText(faults)));

        QStringList messages;
        if (track().run()) {
            if (const auto plan = track().run()->plan())
                describePlan(*plan);
            else
                messages = describeRun(*track().run());
            if (!track().remark().isEmpty())
                messages.prepend(track().remark());
        } else {
            const bool isRefused = !track().remark().isEmpty();
            m_headline->setText(isRefused ? Ui::tr("Cannot search") : Ui::tr("Not searched yet"));
            m_counts->setText(isRefused ? sentence(track().remark().toStdString())
                                        : Ui::tr("Press Run to search this map."));
        }
        m_message->setText(messages.join('\n'));
        m_message->setVisible(!messages.isEmpty());
        QStringList notes;
        for (const std::string& notice :
             track().run() ? track().run()->outcome()->notices : std::vector<std::string>())
            notes << "• " + toQt(notice);
        m_notes->setText(notes.join('\n'));
        m_notes->setVisible(!notes.isEmpty());
        updateRoom();
    }

    void describePlan(const Plan& plan)
    {
        const auto outcome = track().run()->outcome();
        QStringList parts{Ui::tr("agents: %1").arg(countText(plan.agentCount()))};
        if (plan.isLifelong()) {
            m_headline->setText(outcome->status == Status::Solved ? Ui::tr("A lifelong plan")
                                                                  : track().statusText());
            parts << Ui::tr("time steps: %1").arg(countText(plan.makespan()));
        } else {
            m_headline->setText(Ui::tr("%1, sum of costs %2")
                                    .arg(track().statusText(), countText(plan.sumOfCosts())));
            parts << Ui::tr("makespan %1").arg(countText(plan.makespan()));
        }
        if (plan.isLifelong() && !plan.errands.empty())
            parts << Ui::tr("errands done: %1")
                         .arg(countText(std::ranges::count_if(plan.errands, &Errand::isDone)));
        if (const auto bound = track().lowerBound())
            parts << Ui::tr("lower bound %1").arg(countText(*bound));
        if (outcome->searchSeconds)
            parts << secondsText(*outcome->searchSeconds);
        m_counts->setText(parts.replaceInStrings(" ", QChar(QChar::Nbsp)).join(" · "));
    }

    QStringList describeRun(const Run& run)
    {
        const auto outcome = run.outcome();
        const EventCounts counts = run.log().countsBefore(run.log().size());
        const auto& terrain = run.problem().map.terrain;
        const auto best = outcome->route ? nullptr : run.bestRouteAmong(Improvements::mostListed);
        if (best)
            m_headline->setText(
                Ui::tr("%1, best cost %2").arg(track().statusText(), valueText(best->cost, 7)));
        else if (!outcome->cost())
            m_headline->setText(track().statusText());
        else if (terrain && terrain->profile.costUnit == "s")
            m_headline->setText(
                Ui::tr("Solved, %1 on the way").arg(travelTimeText(*outcome->cost())));
        else
            m_headline->setText(Ui::tr("Solved, cost %1").arg(valueText(*outcome->cost(), 7)));
        QStringList parts{Ui::tr("%1 expanded").arg(countText(counts.of(kinds::expanding)))};
        if (counts.of(kinds::generating) > 0)
            parts << Ui::tr("%1 generated").arg(countText(counts.of(kinds::generating)));
        if (run.problem().isWalk())
            parts << Ui::tr("replans: %1").arg(countText(replansAt(run.log(), run.log().size())));
        if (run.improvement(2))
            parts << Ui::tr("%1 solutions").arg(countText(counts.of({EventKind::Solution})));
        if (outcome->searchSeconds)
            parts << secondsText(*outcome->searchSeconds).replace(' ', QChar::Nbsp);
        m_counts->setText(parts.join(" · "));

        QStringList messages;
        if (!outcome->message.empty())
            messages << toQt(outcome->message);
        return messages;
    }

    Document& m_document;
    QVBoxLayout* m_contents = new QVBoxLayout;
    QLabel* m_headline = makeParagraph({}, "heading");
    QLabel* m_counts = makeParagraph();
    QLabel* m_message = makeParagraph({}, "problem");
    QLabel* m_notes = makeParagraph();
    QPushButton* m_faults = nullptr;
    QComboBox* m_moves =
        makeChoice("moves", Ui::tr("Moves"), {"4", "8", Ui::tr("8, cutting corners")});
    QFormLayout* m_rules = makeForm();
    std::unique_ptr<RobotFields> m_robot;
    ParameterForm* m_parameters = new ParameterForm;
};

} // namespace

Panel* makeSearchPanel(Document& document, Playback& playback, const ShowPanel& showPanel)
{
    return new SearchPanel(document, playback, showPanel);
}

} // namespace pathscope
