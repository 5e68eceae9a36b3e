#include "ui/commands/BenchmarkCommands.h"
#include "ui/panels/BenchmarkPlots.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

#include <QStackedWidget>

namespace pathscope {

namespace {

QStringList toQtList(const TableRow& row)
{
    QStringList texts;
    std::ranges::transform(row, std::back_inserter(texts), toQt);
    return texts;
}

TextTable::Entry entryOfBenchRow(const BenchRow& row, int column)
{
    const auto cost = [](double value) {
        return TextTable::Entry(valueText(std::isinf(value) ? NAN : value, 7), value);
    };
    const auto count = [](std::uint64_t value) {
        return TextTable::Entry(countText(value), double(value));
    };
    switch (column) {
    case 0:
        return toQt(row.scenario);
    case 1:
        return count(row.row);
    case 2:
        return count(row.bucket);
    case 3:
        return toQt(row.algorithm);
    case 4: {
        TextTable::Entry verdict(QStringList{Ui::tr("Optimal"), Ui::tr("Suboptimal"),
                                             Ui::tr("Legal"), Ui::tr("Wrong"),
                                             Ui::tr("Failed")}[int(row.verdict)]);
        verdict.colour = row.verdict >= Verdict::Wrong ? QColor(0xE5484D) : QColor();
        verdict.tip = toQt(row.message.empty() ? nameOf(row.status) : row.message);
        if (row.faultyScenarioCost) {
            verdict.text = Ui::tr("%1 (file at fault)").arg(verdict.text);
            verdict.tip = Ui::tr("The scenario gives the cost %1. Expected is the true cost.")
                              .arg(valueText(*row.faultyScenarioCost, 7));
        }
        return verdict;
    }
    case 5:
        return cost(row.cost);
    case 6:
        return cost(row.expectedCost);
    case 7:
        return count(row.expanded);
    case 8:
        return count(row.generated);
    default:
        return {row.searchSeconds ? secondsText(*row.searchSeconds) : valueText(NAN),
                row.searchSeconds.value_or(infiniteCost)};
    }
}

class BenchmarkPanel : public Panel
{
public:
    BenchmarkPanel(const Benchmark& benchmark, const BenchmarkCommands& commands, Notices& notices)
        : Panel(PanelId::Benchmark, "benchmark", Ui::tr("Benchmark"), 300)
        , m_benchmark(benchmark)
    {
        for (QWidget* page :
             std::initializer_list<QWidget*>{m_rows, m_summary, m_buckets, m_scatter, m_cactus})
            m_pages->addWidget(page);
        for (const Plot* plot : {m_buckets, m_scatter, m_cactus})
            connect(plot, &Plot::failed, &notices, &Notices::complain);
        m_rows->allowSorting();
        m_rows->setPlaceholder(m_hint);
        m_summary->setPlaceholder(m_hint);
        m_tally->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* const controls =
            makeRow({makeToolButton(commands.create, true), makeToolButton(commands.cancel),
                     makeToolButton(commands.exportResults), m_tally, m_first, m_second, m_view});
        controls->setStretchFactor(m_tally, 1);
        setContents(controls, m_pages);

        for (const QComboBox* box : {m_view, m_first, m_second})
            connect(box, &QComboBox::activated, this, [this] { refresh(); });
        connect(m_rows, &TextTable::rowOpened, this,
                [this, open = commands.openRow](int row) { open(results().rows[row]); });
        connect(m_scatter, &Plot::pointOpened, this,
                [this, open = commands.openRow](int, int index) { open(m_scatterRows.at(index)); });
        connect(&m_benchmark, &Benchmark::wasReset, this, [this] {
            m_job.abandon();
            m_rows->setRows({});
            m_first->clear();
            m_second->clear();
        });
        refreshOn(&m_benchmark, &Benchmark::changed);
    }

private:
    enum Page { Rows, Summary, Buckets, Scatter, Cactus };

    const BenchResults& results() const { return m_benchmark.results(); }

    void refresh() override
    {
        const auto page = Page(m_view->currentIndex());
        const BenchRows& rows = results().rows;
        m_pages->setCurrentIndex(page);
        const auto bad = std::ranges::count_if(
            rows, [](const BenchRow& row) { return row.verdict >= Verdict::Wrong; });
        m_tally->setText(
            rows.empty()
                ? QString()
                : Ui::tr("Rows: %1, wrong or failed: %2. Double-click one to see its search.")
                      .arg(countText(rows.size()), countText(bad)));
        m_rows->growTo(int(rows.size()), [this](int row, int column) {
            return row < int(results().rows.size()) ? entryOfBenchRow(results().rows[row], column)
                                                    : TextTable::Entry();
        });

        QStringList labels;
        for (const auto groups = groupsOf(results()); const BenchSeries& series : groups[0].series)
            labels << toQt(series.name);
        for (QComboBox* box : {m_first, m_second}) {
            box->setVisible(page == Scatter);
            if (box->count() == labels.size())
                continue;
            box->clear();
            box->addItems(labels);
            box->setCurrentIndex(box == m_second && labels.size() > 1 ? 1 : 0);
        }
        if (page != Rows)
            summarise(page);
    }

    void summarise(Page page)
    {
        const auto work = [all = results(), page, first = m_first->currentText().toStdString(),
                           second = m_second->currentText().toStdString()](const Task&) {
            std::pair<Table, ScatterPlot> answer;
            if (page == Summary)
                answer.first = readableTableOf(summaryOf(all).value());
            else
                answer.second = page == Scatter ? scatterPlotOf(all, first, second)
                                                : ScatterPlot{page == Buckets ? bucketPlotOf(all)
                                                                              : cactusPlotOf(all)};
            return answer;
        };
        m_job.enqueue(work, [this, page](const std::pair<Table, ScatterPlot>& answer) {
            if (page != Summary) {
                std::array{m_buckets, m_scatter, m_cactus}[page - Buckets]->setData(
                    answer.second.data);
                m_scatterRows = page == Scatter ? answer.second.rows : m_scatterRows;
                return;
            }
            std::vector<TextTable::Row> rows;
            for (const TableRow& row : answer.first.rows) {
                TextTable::Row& entries = rows.emplace_back(1, toQt(row.front()));
                for (const std::string& text : std::span(row).subspan(1))
                    entries.emplace_back(toQt(text), 0);
            }
            m_summary->setHeaders(toQtList(answer.first.header));
            m_summary->setRows(rows);
        });
    }

    const Benchmark& m_benchmark;
    QString m_hint = Ui::tr("Start a new benchmark, or open .scen files or earlier results.");
    QLabel* m_tally = makeLabel({}, "muted");
    QComboBox* m_view = makeChoice("bench.view", Ui::tr("Show"),
                                   {Ui::tr("Rows"), Ui::tr("Summary"), Ui::tr("By bucket"),
                                    Ui::tr("Scatter"), Ui::tr("Cactus")});
    QComboBox* m_first = makeChoice("bench.first", Ui::tr("Algorithm across"), {});
    QComboBox* m_second = makeChoice("bench.second", Ui::tr("Algorithm upwards"), {});
    QStackedWidget* m_pages = new QStackedWidget;
    TextTable* m_rows =
        new TextTable("bench.rows", Ui::tr("Rows"),
                      {Ui::tr("Scenario"), Ui::tr("Row"), Ui::tr("Bucket"), Ui::tr("Algorithm"),
                       Ui::tr("Verdict"), Ui::tr("Cost"), Ui::tr("Expected"), Ui::tr("Expanded"),
                       Ui::tr("Generated"), Ui::tr("Time")});
    TextTable* m_summary = new TextTable("bench.summary", Ui::tr("Summary"), {});
    Plot* m_buckets = new Plot("buckets", Ui::tr("By bucket"), m_hint);
    Plot* m_scatter = new Plot("scatter", Ui::tr("Scatter"), m_hint);
    Plot* m_cactus = new Plot("cactus", Ui::tr("Cactus"), m_hint);
    std::vector<BenchRow> m_scatterRows;
    Job m_job;
};

} // namespace

Panel* makeBenchmarkPanel(const Benchmark& benchmark, const BenchmarkCommands& commands,
                          Notices& notices)
{
    return new BenchmarkPanel(benchmark, commands, notices);
}

} // namespace pathscope
