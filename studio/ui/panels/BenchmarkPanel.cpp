#include "bench/BenchSummary.h"
#include "plot/BenchPlot.h"
#include "plot/PlotFile.h"
#include "plot/Thinning.h"
#include "ui/commands/BenchmarkCommands.h"
#include "ui/panels/BenchmarkExport.h"
#include "ui/panels/BenchmarkRowTable.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/Plot.h"

#include <QStackedWidget>

namespace pathscope {

namespace {

void fillWithTable(TextTable& shown, const Table& table)
{
    QStringList headers;
    std::ranges::transform(table.header, std::back_inserter(headers), toQt);
    shown.setHeaders(headers);
    shown.growTo(int(table.rows.size()), [table](int row, int column) {
        const std::string& text = table.rows[row][column];
        if (table.isGrouped && column == 0 && row > 0 && table.rows[row - 1][0] == text)
            return TextTable::Entry();
        TextTable::Entry entry(toQt(text));
        if (column > int(table.isGrouped))
            entry.number = 0;
        entry.isBold = table.bold.contains({row, column});
        return entry;
    });
}

Result<PlotData> plotToShow(const BenchResults& results, const PlotSettings& settings)
{
    const auto plot = plotOf(results, settings);
    PATHSCOPE_TRY(plot);
    PATHSCOPE_TRY(checkPanelCount(*plot));
    return thinned(*plot);
}

class BenchmarkPanel : public Panel
{
public:
    BenchmarkPanel(Benchmark& benchmark, const BenchmarkCommands& commands, Activities& activities)
        : Panel(PanelId::Benchmark, "benchmark", Ui::tr("Benchmark"), 300)
        , m_benchmark(benchmark)
    {
        auto* const plotPage = new QWidget;
        auto* const column = new QVBoxLayout(plotPage);
        column->setContentsMargins(4, 0, 0, 2);
        column->setSpacing(0);
        column->addWidget(m_plot, 1);
        column->addWidget(m_notes);
        for (QWidget* page : std::initializer_list<QWidget*>{m_rows, m_summary, plotPage})
            m_pages->addWidget(page);
        m_plot->hideExportButton();
        m_rows->setPlaceholder(m_hint);
        m_summary->setPlaceholder(m_hint);
        for (QLabel* label : {m_tally, m_notes})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_notes->setObjectName("bench.notes");
        QHBoxLayout* const controls =
            makeRow({makeToolButton(commands.create, true), makeToolButton(commands.cancel),
                     makeToolButton(commands.exportResults), m_tally, m_choices});
        controls->setStretchFactor(m_tally, 1);
        setContents(controls, m_pages);

        connect(m_choices, &BenchmarkChoices::changed, this, [this] { showPage(); });
        connect(m_rows, &TextTable::rowOpened, this,
                [this, open = commands.openRow](int row) { open(m_rows->benchRowAt(row)); });
        connect(m_plot, &Plot::pointOpened, this, commands.openRow);
        connect(commands.exportResults, &QAction::triggered, this, [this, &activities] {
            askAndExport(*window(), m_benchmark.results(), m_choices->view(), m_page, activities,
                         [this](std::size_t rows) { m_benchmark.markExported(rows); });
        });
        connect(&m_benchmark, &Benchmark::wasReset, this, [this] {
            m_choices->follow({});
            clear();
        });
        connect(&m_benchmark, &Benchmark::completed, this,
                [this](const BenchResults&, const Report& report) { m_choices->follow(report); });
        connect(&m_benchmark, &Benchmark::changed, this, [this] { m_isStale = true; });
        refreshOn(&m_benchmark, &Benchmark::changed);
    }

private:
    void clear()
    {
        m_surveying.abandon();
        m_summing.abandon();
        m_rows->setSurvey(nullptr);
        m_summary->setRows({});
        m_plot->setPlaceholder(m_hint);
        m_plot->setData({});
        m_notes->hide();
        m_survey = m_plotted = nullptr;
        m_isStale = true;
    }

    void refresh() override
    {
        if (!std::exchange(m_isStale, false))
            return;
        m_surveying.enqueue(
            [results = m_benchmark.results()](const Task&) { return BenchmarkSurvey::of(results); },
            [this](SurveyPointer survey) {
                m_survey = std::move(survey);
                m_rows->setSurvey(m_survey);
                m_choices->setSurvey(m_survey);
                showPage();
            });
    }

    void showPage()
    {
        const BenchmarkView view = m_choices->view();
        m_pages->setCurrentIndex(int(view.page));
        m_tally->clear();
        if (!m_survey || m_survey->results.rows.empty())
            return;
        // A plot's controls need the room, and its notes tell of bad rows.
        if (view.page != BenchmarkView::Page::Plot)
            m_tally->setText(
                (view.page == BenchmarkView::Page::Rows
                     ? Ui::tr("Rows: %1, wrong or failed: %2. Double-click one to see its search.")
                     : Ui::tr("Rows: %1, wrong or failed: %2"))
                    .arg(countText(m_survey->results.rows.size()), countText(m_survey->badRows)));
        if (view.page == BenchmarkView::Page::Summary)
            showSummary(view);
        else if (view.page == BenchmarkView::Page::Plot)
            showPlot(view.plot);
    }

    void showSummary(const BenchmarkView& view)
    {
        m_summing.enqueue(
            [survey = m_survey, view](const Task&) {
                return summaryOf(survey->results, view.arrangement, view.columns)
                    .map(readableTableOf);
            },
            [this](const Result<Table>& table) {
                m_summary->setPlaceholder(table ? m_hint : sentence(table.error().message()));
                fillWithTable(*m_summary, table.value_or(Table()));
            });
    }

    void showPlot(const PlotSettings& settings)
    {
        m_summing.enqueue([survey = m_survey,
                           settings](const Task&) { return plotToShow(survey->results, settings); },
                          [this, survey = m_survey](const Result<PlotData>& plot) {
                              m_plotted = survey;
                              m_plot->setPlaceholder(plot ? m_hint
                                                          : sentence(plot.error().message()) + '.');
                              m_plot->setData(plot.value_or(PlotData()));
                              const Notes& notes = m_plot->plotData().notes;
                              m_notes->setText(toQt(joined(notes, " · ")));
                              m_notes->setToolTip(plainTip(m_notes->text()));
                              m_notes->setVisible(!notes.empty());
                          });
    }

    Benchmark& m_benchmark;
    SurveyPointer m_survey;
    SurveyPointer m_plotted; ///< whose rows the plot points to
    bool m_isStale = true;
    PlotPage m_page;
    QString m_hint = Ui::tr("Start a new benchmark, or open .scen files or earlier results.");
    QLabel* m_tally = makeLabel({}, "muted");
    QLabel* m_notes = makeLabel({}, "muted");
    BenchmarkChoices* m_choices = new BenchmarkChoices;
    QStackedWidget* m_pages = new QStackedWidget;
    BenchmarkRowTable* m_rows = new BenchmarkRowTable;
    TextTable* m_summary = new TextTable("bench.summary", Ui::tr("Summary"), {});
    Plot* m_plot = new Plot("bench.plot", Ui::tr("Plot"), m_hint);
    Job m_surveying;
    Job m_summing;
};

} // namespace

Panel* makeBenchmarkPanel(Benchmark& benchmark, const BenchmarkCommands& commands,
                          Activities& activities)
{
    return new BenchmarkPanel(benchmark, commands, activities);
}

} // namespace pathscope
