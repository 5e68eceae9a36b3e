#include "ui/commands/StressCommands.h"

#include "stress/Stress.h"
#include "ui/Words.h"

namespace pathscope {

namespace {

/// Looks for a failing case in the background, and puts it in the document's place.
struct StressFlow
{
    Document& document;
    SaveFlow& saving;
    Activities& activities;
    Notices& notices;
    ShowPanel showPanel;
    QAction& action;
    std::shared_ptr<bool> isBusy = std::make_shared<bool>();

    void enable() const
    {
        action.setEnabled(!*isBusy && document.runs().active().algorithm().has_value());
    }

    void startWithActiveRun() const
    {
        const Algorithm& algorithm = document.runs().active().algorithm().value();
        StressOptions options;
        // A program does not say which rules it knows, so it gets those that it is used with.
        if (const Rules rules = document.problem().rules; algorithm.isProgram())
            options.rules = {rules.diagonals, rules.cutsCorners};
        options.onlyAgents = document.problem().hasAgents();
        start(algorithm, options);
    }

    void start(const Algorithm& algorithm, const StressOptions& options) const
    {
        if (std::exchange(*isBusy, true))
            return;
        enable();
        emit notices.outdated();
        activities.attempt(
            Ui::tr("Looking for a failing case"),
            [algorithm, options](const Task& task) {
                return findFailingCase(algorithm, options, task);
            },
            [*this, algorithm, options](const Result<StressReport>& report) {
                *isBusy = false;
                enable();
                if (report)
                    report->failure ? offer(*report, algorithm, options)
                                    : reassure(*report, algorithm, options);
            });
    }

    void reassure(const StressReport& report, const Algorithm& algorithm, StressOptions more) const
    {
        ++more.seed;
        more.cases = 10 * std::min(report.cases, 100'000);
        const QString text = Ui::tr("No failure of %1 in %2 cases.")
                                 .arg(translatedName(algorithm.title()), countText(report.cases));
        emit notices.posted({Notice::Level::Information,
                             text + remarksOf(report),
                             {{Ui::tr("Try %1 More").arg(countText(*more.cases)),
                               [*this, algorithm, more] { start(algorithm, more); }}}});
    }

    /// The notice keeps the case within reach of a user who will not give up their map yet.
    void offer(const StressReport& report, const Algorithm& algorithm, StressOptions options) const
    {
        const Failure failure = report.failure.value();
        const QString text =
            Ui::tr("%1 fails on a map of %2 × %3 cells (%4): %5")
                .arg(translatedName(algorithm.title()), countText(failure.problem().map.width()),
                     countText(failure.problem().map.height()), toQt(failure.kind),
                     toQt(failure.message))
            + remarksOf(report);
        Notice told{.level = Notice::Level::Problem, .text = text, .isAboutRun = true};
        // A program cannot say that it may miss a plan.
        if (algorithm.isProgram() && options.onlyAgents
            && failure.kind == idOf(FaultKind::FalseNoPath)) {
            options.promise = Promise::Legal;
            told = {Notice::Level::Problem,
                    text,
                    {{Ui::tr("Look Only for Illegal Plans"),
                      [*this, algorithm, options] { start(algorithm, options); }}}};
        }
        const auto open = [*this, failure, algorithm, told] {
            saving.whenSafeToDiscard([*this, failure, algorithm, told] {
                document.reset(projectOf(failure, algorithm));
                showPanel(failure.run->outcome()->status == Status::Crashed ? PanelId::Log
                                                                            : PanelId::Checks);
                emit notices.posted(told);
            });
        };
        emit notices.posted({Notice::Level::Problem, text, {{Ui::tr("Open the Case"), open}}});
        open();
    }

    static QString remarksOf(const StressReport& report)
    {
        QString remarks;
        for (const std::string& notice : report.notices)
            remarks += '\n' + sentence(notice);
        return remarks;
    }
};

} // namespace

StressCommands::StressCommands(Actions& actions, Document& document, SaveFlow& saving,
                               Activities& activities, Notices& notices, const ShowPanel& showPanel)
    : findCase(actions.add("algorithm.stress",
                           {Ui::tr("&Find a Failing Case"),
                            Ui::tr("Try the algorithm on many small maps, and open the simplest "
                                   "on which it goes wrong")},
                           [] {}))
{
    const StressFlow flow{document, saving, activities, notices, showPanel, *findCase};
    QObject::connect(findCase, &QAction::triggered, findCase,
                     [flow] { flow.startWithActiveRun(); });
    QObject::connect(&document.runs(), &RunList::changed, findCase, [flow] { flow.enable(); });
    findCase->setEnabled(false);
}

} // namespace pathscope
