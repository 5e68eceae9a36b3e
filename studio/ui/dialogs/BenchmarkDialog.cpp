#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/ParameterForm.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QFileInfo>
#include <QListWidget>

namespace pathscope {

namespace {

class BenchmarkDialog : public QDialog
{
public:
    BenchmarkDialog(QWidget& parent, const Document& document, const AlgorithmLibrary& library,
                    const QStringList& scenarios)
        : QDialog(&parent)
        , m_document(document)
        , m_algorithms(library.algorithms())
    {
        auto* const columns = new QHBoxLayout;
        columns->setSpacing(20);
        columns->addLayout(makeQueryColumn(), 1);
        columns->addLayout(makeAlgorithmColumn(), 1);
        finishDialog(*this, Ui::tr("New Benchmark"), columns, Ui::tr("Run"));
        resize(760, 540);
        m_scenarios->addItems(scenarios);
        m_random->setValue(scenarios.isEmpty() ? 100 : 0);
    }

    Benchmark::Request request() const
    {
        Benchmark::Request request{.setup = {.randomQueries = m_random->value(),
                                             .seed = std::uint64_t(m_seed->value()),
                                             .sample = m_sample->value()},
                                   .map = m_document.problem(),
                                   .options = {m_jobs->value(), {.seconds = m_timeLimit->value()}},
                                   .csvPath = m_csvPath.toStdString(),
                                   .resumes = m_resumes};
        for (int row = 0; row < m_scenarios->count(); ++row)
            request.setup.scenarios.push_back(m_scenarios->item(row)->text().toStdString());
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->checkState() == Qt::Checked)
                request.algorithms.push_back(m_algorithms[row]);
        }
        return request;
    }

    void accept() override
    {
        const Benchmark::Request chosen = request();
        if (chosen.algorithms.empty()
            || (chosen.setup.scenarios.empty() && chosen.setup.randomQueries == 0))
            m_error->setText(
                Ui::tr("Choose at least one algorithm, and some scenarios or random queries."));
        else
            QDialog::accept();
    }

private:
    QLayout* makeQueryColumn()
    {
        const auto add = [this](QStringList paths) {
            paths.removeAll({});
            m_scenarios->addItems(paths);
            m_random->setValue(paths.isEmpty() ? m_random->value() : 0);
        };
        QPushButton* const files = makeButton("addFiles", Ui::tr("Add Files…"), [this, add] {
            add(askOpenPaths(*this, Ui::tr("Scenarios"), {Ui::tr("Scenarios (*.scen)")}));
        });
        QPushButton* const folder = makeButton("addFolder", Ui::tr("Add Folder…"), [this, add] {
            add({askFolder(*this, Ui::tr("Scenarios"))});
        });
        QPushButton* const remove = makeButton("removeScenario", Ui::tr("Remove"),
                                               [this] { delete m_scenarios->currentItem(); });
        m_scenarios->setTextElideMode(Qt::ElideLeft);
        m_scenarios->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_sample->setSpecialValueText(Ui::tr("All"));
        m_csv = makeButton("csv", Ui::tr("Write Rows to a File as They Finish…"),
                           [this] { chooseCsv(); });
        QFormLayout* const form = makeForm();
        for (QWidget* field :
             std::initializer_list<QWidget*>{m_sample, m_random, m_seed, m_timeLimit, m_jobs})
            addField(*form, field);
        connect(m_jobs, &QSpinBox::valueChanged, this, [this](int jobs) {
            m_error->setText(jobs > coreCount() ? toQt(crowdingWarning(jobs, coreCount())) : "");
        });
        form->addRow(m_csv);
        form->addRow(m_error);
        auto* const column = new QVBoxLayout;
        column->addWidget(makeLabel(Ui::tr("Scenarios"), "strong"));
        column->addWidget(m_scenarios, 1);
        column->addLayout(makeRow({files, folder, nullptr, remove}));
        column->addLayout(form);
        return column;
    }

    QLayout* makeAlgorithmColumn()
    {
        for (Algorithm& algorithm : m_algorithms) {
            auto* const item = new QListWidgetItem(translatedName(algorithm.name), m_list);
            item->setCheckState(Qt::Unchecked);
            for (const Track* shown : m_document.runs().shown()) {
                if (shown->algorithm() && shown->algorithm()->source() == algorithm.source()) {
                    algorithm = *shown->algorithm();
                    item->setCheckState(Qt::Checked);
                }
            }
        }
        auto* const parameters = new ParameterForm;
        connect(m_list, &QListWidget::currentRowChanged, this, [this, parameters](int row) {
            parameters->setAlgorithm(row < 0 ? std::nullopt : std::optional(m_algorithms[row]));
        });
        connect(parameters, &ParameterForm::changed, this, [this](const Algorithm& changed) {
            m_algorithms[m_list->currentRow()] = changed;
            m_list->currentItem()->setText(translatedName(changed.name) + "  "
                                           + toQt(changed.changedParameters()));
        });
        auto* const column = new QVBoxLayout;
        column->addWidget(makeLabel(Ui::tr("Algorithms"), "strong"));
        column->addWidget(m_list, 1);
        column->addWidget(parameters);
        return column;
    }

    void chooseCsv()
    {
        const QString path = askSavePath(*this, Ui::tr("Export Results"), "benchmark",
                                         {Ui::tr("Rows as CSV (*.csv)")});
        const auto answer = QFileInfo(path).size() > 0
                                ? askChoice(*this, Ui::tr("This file has rows already."), {},
                                            {Ui::tr("Resume"), Ui::tr("Replace")})
                                : 1;
        if (path.isEmpty() || !answer)
            return;
        m_csvPath = path;
        m_resumes = answer == 0;
        m_csv->setText(menuText(QFileInfo(path).fileName()));
    }

    const Document& m_document;
    std::vector<Algorithm> m_algorithms;
    QListWidget* m_scenarios = described(new QListWidget, "scenarios", Ui::tr("Scenarios"));
    QListWidget* m_list = described(new QListWidget, "algorithms", Ui::tr("Algorithms"));
    QSpinBox* m_sample = makeWholeBox("sample", Ui::tr("Rows of each scenario"), 0, 1'000'000, 0);
    QSpinBox* m_random =
        makeWholeBox("random", Ui::tr("Random queries on this map"), 0, 1'000'000, 0);
    QSpinBox* m_seed = makeWholeBox("seed", Ui::tr("Seed"), 0, INT32_MAX, 1);
    QDoubleSpinBox* m_timeLimit = makeNumberBox("timeLimit", Ui::tr("Time limit for a row"), 0.01,
                                                1e6, BenchOptions().limits.seconds, " s");
    QSpinBox* m_jobs = makeWholeBox("jobs", Ui::tr("Searches at once"), 1, 256, coreCount());
    QPushButton* m_csv = nullptr;
    QLabel* m_error = makeParagraph({}, "problem");
    QString m_csvPath;
    bool m_resumes = false;
};

} // namespace

std::optional<Benchmark::Request> askBenchmark(QWidget& parent, const Document& document,
                                               const AlgorithmLibrary& library,
                                               const QStringList& scenarios)
{
    BenchmarkDialog dialog(parent, document, library, scenarios);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.request()) : std::nullopt;
}

} // namespace pathscope
