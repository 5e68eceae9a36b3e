#include "bench/AgentCounts.h"
#include "bench/BenchLog.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/dialogs/EntrantEditor.h"
#include "ui/dialogs/ScenarioList.h"
#include "ui/widgets/Questions.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace pathscope {

namespace {

QString experimentFilter()
{
    return Ui::tr("Experiments (*.experiment)");
}

class BenchmarkDialog : public QDialog
{
public:
    BenchmarkDialog(QWidget& parent, BenchmarkStart start)
        : QDialog(&parent)
        , m_start(std::move(start))
        , m_entrants(new EntrantEditor(m_start.algorithms, m_start.map.hasAgents()
                                                               ? Algorithm::Asked::Plan
                                                               : Algorithm::Asked::Path))
    {
        auto* const columns = new QHBoxLayout;
        columns->setSpacing(20);
        columns->addLayout(makeQueryColumn(), 1);
        columns->addWidget(m_entrants, 1);
        auto* const contents = new QVBoxLayout;
        contents->addLayout(columns, 1);
        // Room for what it usually says, so that the fields hold still.
        m_outlook->setMinimumHeight(3 * fontMetrics().lineSpacing());
        m_outlook->setAlignment(Qt::AlignBottom);
        contents->addWidget(m_outlook);
        contents->addWidget(m_error);
        finishDialog(*this, Ui::tr("New Benchmark"), contents, Ui::tr("&Run"));
        const auto onceSurveyed = [this](void (BenchmarkDialog::*act)()) {
            return [this, act] { m_scenarios->whenSurveyed([this, act] { (this->*act)(); }); };
        };
        for (QPushButton* button :
             {makeButton("openExperiment", Ui::tr("Open…"), [this] { askAndOpen(); }),
              makeButton("saveExperiment", Ui::tr("Save…"),
                         onceSurveyed(&BenchmarkDialog::askAndSave)),
              makeButton("copyCommand", Ui::tr("Copy as Command"),
                         onceSurveyed(&BenchmarkDialog::copyCommand))})
            findChild<QDialogButtonBox*>()->addButton(button, QDialogButtonBox::ResetRole);
        resize(860, 600);
        present(m_start.experiment);
        connect(m_entrants, &EntrantEditor::changed, this, [this] { offerAgents(); });
        connect(m_scenarios, &ScenarioList::changed, this, [this] { showOutlook(); });
        connect(m_scenarios, &ScenarioList::edited, this, &BenchmarkDialog::suitQueriesToList);
        connect(m_keepsMap, &QCheckBox::toggled, this, [this] { showOutlook(); });
        connect(m_agents, &QLineEdit::textChanged, this, [this] { showOutlook(); });
        connect(m_jobs, &QSpinBox::valueChanged, this, [this] { showOutlook(); });
        connect(m_random, &QSpinBox::valueChanged, this, [this] { showOutlook(); });
    }

    Benchmark::Request request() const
    {
        const Experiment chosen = experiment();
        return {chosen, usesOpenMap() ? std::optional(m_start.map) : std::nullopt, m_resumes};
    }

    void accept() override
    {
        m_scenarios->whenSurveyed([this] { acceptIfSound(); });
    }

private:
    void acceptIfSound()
    {
        if (!report(checked()))
            return;
        if (holdsResults(m_experiment.csvPath)) {
            const auto answer =
                askChoice(*this, Ui::tr("This file has rows already."),
                          pathToQt(m_experiment.csvPath), {Ui::tr("Resume"), Ui::tr("Replace")});
            if (!answer)
                return;
            m_resumes = answer == 0;
        }
        QDialog::accept();
    }

    QLayout* makeQueryColumn()
    {
        m_sample->setSpecialValueText(Ui::tr("All"));
        m_random->setToolTip(Ui::tr("On each map in the list or, if it has none, on the open map"));
        m_sensor->setToolTip(
            Ui::tr("Each query is walked by a robot that sees this many cells far, and replans"));
        m_repeat->setToolTip(Ui::tr("The algorithms take turns, and a row has the median time"));
        m_givesUp->setToolTip(Ui::tr("They count as failed, for that algorithm and scenario"));
        m_counts->setToolTip(Ui::tr("Runs each search once more, recorded"));
        m_agents->setPlaceholderText("5, 10..100..10");
        m_agents->setToolTip(Ui::tr("A list, with ranges as FROM..TO..STEP"));
        m_form->addRow(m_keepsMap);
        for (QWidget* field : std::initializer_list<QWidget*>{
                 m_agents, m_sample, m_random, m_seed, m_sensor, m_repeat, m_timeLimit, m_jobs})
            addField(*m_form, field);
        m_form->addRow(m_givesUp);
        m_form->addRow(m_counts);
        m_form->addRow(m_csv);
        auto* const column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(m_scenarios, 1);
        column->addLayout(m_form);
        return column;
    }

    void present(const Experiment& shown)
    {
        m_experiment = shown;
        if (m_experiment.interpreter.empty())
            m_experiment.interpreter = m_start.interpreter;
        m_scenarios->setPaths(shown.setup.scenarios);
        const QString map = pathToQt(shown.setup.mapFile);
        m_keepsMap->setText(Ui::tr("Ask the queries on %1")
                                .arg(menuText(pathToQt(fileNameOf(shown.setup.mapFile)))));
        m_keepsMap->setToolTip(plainTip(map));
        m_keepsMap->setChecked(!map.isEmpty());
        m_form->setRowVisible(m_keepsMap, !map.isEmpty());
        m_suggestedRandom = shown.setup.randomQueries;
        m_sample->setValue(shown.setup.sample);
        m_random->setValue(shown.setup.randomQueries);
        m_seed->setValue(int(shown.setup.seed));
        m_sensor->setValue(shown.setup.sensor.value_or(m_sensor->minimum()));
        m_repeat->setValue(shown.options.repeat);
        m_timeLimit->setValue(shown.options.limits.seconds);
        m_jobs->setValue(shown.options.jobs);
        m_givesUp->setChecked(shown.options.givesUp);
        m_counts->setChecked(shown.options.countsEvents);
        m_agents->setText(toQt(agentCountsText(shown.setup.agentCounts)));
        m_entrants->setEntrants(shown.entrants);
        offerAgents();
    }

    /// Maps need random queries, and scenarios seldom do. A number that the user typed stays.
    void suitQueriesToList(ScenarioCounts before, ScenarioCounts after)
    {
        // It was the one place for queries, and gives way as the open map does.
        if (before.scenarios + before.maps == 0)
            m_keepsMap->setChecked(false);
        if (!after.areOnlyScenarios() && m_random->value() == 0)
            m_random->setValue(m_suggestedRandom = BenchmarkStart::usualRandomQueries);
        else if (after.areOnlyScenarios() && !before.areOnlyScenarios()
                 && m_random->value() == m_suggestedRandom)
            m_random->setValue(m_suggestedRandom = 0);
    }

    /// Any program might move agents, so for those the field only stays while it is filled in.
    void offerAgents()
    {
        const bool isKept = !m_agents->text().isEmpty()
                            && m_entrants->checkTakes(Algorithm::Asked::Plan)
                            && !m_entrants->entrants().empty();
        m_form->setRowVisible(m_agents, isKept || m_entrants->hasAgentSolver());
        if (m_agents->text().isEmpty() && !m_entrants->checkTakes(Algorithm::Asked::Path))
            m_agents->setText("10..50..10");
        showOutlook();
    }

    bool movesAgents() const
    {
        return m_form->isRowVisible(m_agents) && !m_agents->text().trimmed().isEmpty();
    }

    Result<std::vector<int>> agentCounts() const
    {
        PATHSCOPE_TRY(m_entrants->checkTakes(movesAgents() ? Algorithm::Asked::Plan
                                                           : Algorithm::Asked::Path));
        return movesAgents() ? parseAgentCounts(m_agents->text().toStdString())
                             : std::vector<int>();
    }

    bool usesOpenMap() const
    {
        return m_random->value() > 0 && !m_keepsMap->isChecked() && !m_scenarios->holdsMaps();
    }

    /// What has no field is as it was opened.
    Experiment experiment() const
    {
        Experiment chosen = m_experiment;
        BenchSetup& setup = chosen.setup;
        setup.scenarios = m_scenarios->paths();
        setup.agentCounts = agentCounts().value_or(std::vector<int>());
        setup.sample = movesAgents() ? 0 : m_sample->value();
        setup.randomQueries = m_random->value();
        setup.seed = std::uint64_t(m_seed->value());
        setup.sensor = m_sensor->value() >= 0 && !movesAgents() ? std::optional(m_sensor->value())
                                                                : std::nullopt;
        if (!m_keepsMap->isChecked())
            setup.mapFile.clear();
        // With scenarios, it would take the place of their maps.
        if (usesOpenMap() && setup.scenarios.empty())
            setup.mapFile = m_start.mapFile;
        chosen.entrants = m_entrants->entrants();
        chosen.options.repeat = m_repeat->value();
        chosen.options.limits.seconds = m_timeLimit->value();
        chosen.options.jobs = m_jobs->value();
        chosen.options.countsEvents = m_counts->isChecked();
        chosen.options.givesUp = m_givesUp->isChecked() && movesAgents();
        return chosen;
    }

    Result<Experiment> checked() const
    {
        Experiment chosen = experiment();
        if (chosen.entrants.empty()
            || (chosen.setup.scenarios.empty() && chosen.setup.randomQueries == 0))
            return fail(
                Ui::tr("Choose at least one algorithm, and some scenarios or random queries.")
                    .toStdString());
        PATHSCOPE_TRY(m_scenarios->counts());
        PATHSCOPE_TRY(agentCounts());
        return m_entrants->labels().map([&](auto&&) { return std::move(chosen); });
    }

    /// One that can run without this window.
    Result<Experiment> standalone() const
    {
        auto chosen = checked();
        if (!chosen || !usesOpenMap() || !chosen->setup.mapFile.empty())
            return chosen;
        return fail((m_start.mapFile.empty()
                         ? Ui::tr("Save the map first, so that it can be named.")
                         : Ui::tr("Add the open map's file to the list, so that it can be named."))
                        .toStdString());
    }

    template <typename Value>
    bool report(const Result<Value>& result)
    {
        m_error->setText(result ? QString() : sentence(result.error().message()));
        m_error->setVisible(!result);
        return result.has_value();
    }

    QStringList linesOnScenarios() const
    {
        const auto& found = m_scenarios->counts();
        if (m_scenarios->isSurveying())
            return {Ui::tr("Looking for scenarios and maps…")};
        if (!found || m_scenarios->paths().empty())
            return {};
        QStringList lines{Ui::tr("Scenarios: %1 · Maps: %2")
                              .arg(countText(found->scenarios), countText(found->maps))};
        if (usesOpenMap())
            lines << Ui::tr("The list has no map, so the random queries are on the open one.");
        return lines;
    }

    void showOutlook()
    {
        const auto labels = m_entrants->labels();
        const auto counts = agentCounts();
        if ((m_scenarios->isSurveying() || report(m_scenarios->counts())) && report(labels)
            && report(counts) && m_jobs->value() > coreCount())
            report(Result<>(fail(crowdingWarning(m_jobs->value(), coreCount()))));
        for (QWidget* field : std::initializer_list<QWidget*>{m_sample, m_sensor})
            m_form->setRowVisible(field, !movesAgents());
        m_form->setRowVisible(m_givesUp, movesAgents());
        const bool mapIsWalk = m_start.map.isWalk() && usesOpenMap() && !movesAgents();
        m_sensor->setSpecialValueText(mapIsWalk ? Ui::tr("As on the map") : Ui::tr("No robot"));
        m_scenarios->setPlaceholder(
            m_keepsMap->isChecked()
                ? Ui::tr("To use other maps, add them here.")
                : Ui::tr("The random queries are on the open map.\nTo use others, add them here."));
        QStringList lines = linesOnScenarios();
        if (mapIsWalk)
            lines << Ui::tr("The open map has a robot, so each random query is a walk.");
        const auto list = [&](const QString& form, std::vector<std::string> items) {
            constexpr std::size_t mostShown = 12;
            if (items.size() > mostShown + 1) {
                items[mostShown - 1] = "…";
                items.erase(items.begin() + mostShown, items.end() - 1);
            }
            if (!items.empty() && !items.front().empty())
                lines << form.arg(toQt(joined(items, " · ")));
        };
        if (counts && movesAgents()) {
            std::vector<std::string> numbers;
            for (const int count : *counts)
                numbers.push_back(std::to_string(count));
            list(Ui::tr("Agents, from a scenario's first rows or scattered for a random query: %1"),
                 numbers);
        }
        if (labels)
            list(Ui::tr("Algorithms to run (%1): %2").arg(labels->size()), *labels);
        list(Ui::tr("For all that have them: %1"), m_experiment.assignments);
        list(Ui::tr("Also writes: %1"), m_experiment.report.files());
        std::vector<std::string> strangers = m_entrants->strangers();
        if (!m_experiment.interpreter.empty() && m_experiment.interpreter != m_start.interpreter)
            strangers.push_back(m_experiment.interpreter);
        if (!strangers.empty())
            lines << Ui::tr("This runs code that you have not loaded before: %1")
                         .arg(toQt(joined(strangers, " · ")));
        m_outlook->setText(lines.join('\n'));
        m_csv->setText(m_experiment.csvPath.empty()
                           ? Ui::tr("Write Rows to a File as They Finish…")
                           : menuText(pathToQt(fileNameOf(m_experiment.csvPath))));
    }

    void chooseCsv()
    {
        const QString path = askSavePath(*this, Ui::tr("Export Results"), "benchmark",
                                         {Ui::tr("Rows as CSV (*.csv)")});
        m_experiment.csvPath = path.isEmpty() ? m_experiment.csvPath : pathFromQt(path);
        showOutlook();
    }

    void askAndOpen()
    {
        const QString path =
            askOpenPath(*this, Ui::tr("Open an Experiment"),
                        {experimentFilter(), Ui::tr("Records of results (*.csv.json)")});
        if (!path.isEmpty())
            report(openExperiment(pathFromQt(path)).map([this](const Experiment& opened) {
                present(opened);
            }));
    }

    void askAndSave()
    {
        const auto chosen = standalone();
        const QString path = report(chosen) ? askSavePath(*this, Ui::tr("Save the Experiment"),
                                                          "benchmark", {experimentFilter()})
                                            : QString();
        if (!path.isEmpty() && report(saveExperiment(*chosen, pathFromQt(path))))
            m_outlook->setText(Ui::tr("Saved as %1").arg(path));
    }

    void copyCommand()
    {
        if (const auto chosen = standalone(); report(chosen)) {
            QGuiApplication::clipboard()->setText(toQt(commandOf(*chosen)));
            m_outlook->setText(Ui::tr("The command is on the clipboard."));
        }
    }

    BenchmarkStart m_start;
    Experiment m_experiment;
    bool m_resumes = false;
    int m_suggestedRandom = 0; ///< the number that the field was last given
    EntrantEditor* m_entrants;
    ScenarioList* m_scenarios = new ScenarioList;
    QFormLayout* m_form = makeForm();
    QCheckBox* m_keepsMap = makeCheckBox("keepMap", {});
    QLineEdit* m_agents = described(new QLineEdit, "agents", Ui::tr("Numbers of agents"));
    QSpinBox* m_sample = makeWholeBox("sample", Ui::tr("Rows of each scenario"), 0, INT32_MAX, 0);
    QSpinBox* m_random = makeWholeBox("random", Ui::tr("Random queries"), 0, INT32_MAX, 0);
    QSpinBox* m_seed = makeWholeBox("seed", Ui::tr("Seed"), 0, INT32_MAX, 1);
    QDoubleSpinBox* m_sensor =
        makeNumberBox("sensor", Ui::tr("Sensor range"), -1, 2 * Map::longestSide, -1);
    QSpinBox* m_repeat =
        makeWholeBox("repeat", Ui::tr("Runs of each search"), 1, BenchOptions::mostRepeats, 1);
    QDoubleSpinBox* m_timeLimit =
        makeNumberBox("timeLimit", Ui::tr("Time limit for a row"), 0.001, INT32_MAX, 1, " s");
    QSpinBox* m_jobs =
        makeWholeBox("jobs", Ui::tr("Searches at once"), 1, BenchOptions::mostJobs, 1);
    QCheckBox* m_givesUp =
        makeCheckBox("giveUp", Ui::tr("After a failure, do not try more agents"));
    QCheckBox* m_counts =
        makeCheckBox("countEvents", Ui::tr("Count re-expansions and the peak frontier"));
    QPushButton* m_csv = makeButton("csv", {}, [this] { chooseCsv(); });
    QLabel* m_outlook = described(makeParagraph(), "outlook", {});
    QLabel* m_error = described(makeParagraph({}, "problem"), "problem", {});
};

} // namespace

std::optional<Benchmark::Request> askBenchmark(QWidget& parent, BenchmarkStart start)
{
    BenchmarkDialog dialog(parent, std::move(start));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.request()) : std::nullopt;
}

} // namespace pathscope
