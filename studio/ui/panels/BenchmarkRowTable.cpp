#include "ui/panels/BenchmarkRowTable.h"

#include "plot/BenchPlot.h"
#include "ui/Appearance.h"
#include "ui/Words.h"

#include <QHeaderView>

#include <set>

namespace pathscope {

namespace {

/// The metrics follow these.
enum class RowColumn { Scenario, Row, Bucket, Algorithm, Verdict, Cost, Expected, FirstMetric };

const Metric& metricIn(int column, const std::vector<Metric>& metrics)
{
    return metrics.at(column - int(RowColumn::FirstMetric));
}

/// The text of a column of names, or else the number.
std::pair<double, std::string_view> sortKeyOf(const BenchRow& row, int column,
                                              const std::vector<Metric>& metrics)
{
    switch (RowColumn(column)) {
    case RowColumn::Scenario:
        return {0, row.scenario};
    case RowColumn::Row:
        return {double(row.row), {}};
    case RowColumn::Bucket:
        return {double(row.bucket), {}};
    case RowColumn::Algorithm:
        return {0, row.algorithm};
    case RowColumn::Verdict:
        return {double(row.verdict), {}};
    case RowColumn::Cost:
        return {row.cost, {}};
    case RowColumn::Expected:
        return {row.expectedCost, {}};
    default:
        return {metricIn(column, metrics).valueOf(row).value_or(infiniteCost), {}};
    }
}

TextTable::Entry entryOfVerdict(const BenchRow& row)
{
    TextTable::Entry verdict(toQt(nameOf(row.verdict)));
    verdict.colour = row.verdict >= Verdict::Wrong ? QColor(faultRed) : QColor();
    verdict.tip = toQt(row.message.empty() ? nameOf(row.status) : row.message);
    if (row.faultyScenarioCost) {
        verdict.text = Ui::tr("%1 (file at fault)").arg(verdict.text);
        verdict.tip = Ui::tr("The scenario gives the cost %1. Expected is the true cost.")
                          .arg(valueText(*row.faultyScenarioCost, 7));
    }
    return verdict;
}

TextTable::Entry entryOfBenchRow(const BenchRow& row, int column,
                                 const std::vector<Metric>& metrics)
{
    const auto [value, name] = sortKeyOf(row, column, metrics);
    if (RowColumn(column) == RowColumn::Verdict)
        return entryOfVerdict(row);
    if (RowColumn(column) == RowColumn::Scenario || RowColumn(column) == RowColumn::Algorithm)
        return toQt(name);
    if (!std::isfinite(value))
        return {valueText(NAN), value};
    if (column < int(RowColumn::FirstMetric))
        return {valueText(value, 7), value};
    const Metric& metric = metricIn(column, metrics);
    return {localAmountText(metric.unit, value, metric.digits), value};
}

} // namespace

BenchmarkRowTable::BenchmarkRowTable()
    : TextTable("bench.rows", Ui::tr("Rows"), {})
{
    QHeaderView& header = *horizontalHeader();
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorShown(true);
    header.setSectionsClickable(true);
    disconnect(&header, &QHeaderView::sectionPressed, this, nullptr);
    connect(&header, &QHeaderView::sortIndicatorChanged, this, [this] { sortRows(); });
}

void BenchmarkRowTable::setSurvey(SurveyPointer survey)
{
    if (survey == m_survey)
        return;
    if (!survey) {
        m_sorting.abandon();
        m_order.clear();
        setRows({});
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    }
    m_survey = std::move(survey);
    if (m_survey)
        showRows();
}

const BenchRow& BenchmarkRowTable::benchRowAt(int row) const
{
    return m_survey->results.rows[row < std::ssize(m_order) ? m_order[row] : row];
}

void BenchmarkRowTable::showRows()
{
    QStringList headers{Ui::tr("Scenario"), Ui::tr("Row"),  Ui::tr("Bucket"),  Ui::tr("Algorithm"),
                        Ui::tr("Verdict"),  Ui::tr("Cost"), Ui::tr("Expected")};
    std::set<std::string> shown{"cost"};
    if (m_survey->isOfAgents) {
        headers[int(RowColumn::Bucket)] = Ui::tr("Agents");
        headers[int(RowColumn::Expected)] = Ui::tr("Lower bound");
        shown.insert({"agents", "lower_bound"});
    }
    m_metrics = m_survey->metrics;
    std::erase_if(m_metrics, [&](const Metric& metric) { return shown.contains(metric.id); });
    for (const Metric& metric : m_metrics)
        headers << titleOf(metric);
    setHeaders(headers);
    setColumnHidden(int(RowColumn::Row), m_survey->isOfAgents);
    growTo(int(m_survey->results.rows.size()), [this](int row, int column) {
        return entryOfBenchRow(benchRowAt(row), column, m_metrics);
    });
}

void BenchmarkRowTable::sortRows()
{
    const int column = horizontalHeader()->sortIndicatorSection();
    if (!m_survey || column < 0 || column >= model()->columnCount())
        return;
    const auto work = [survey = m_survey, metrics = m_metrics, before = m_order, column,
                       order = horizontalHeader()->sortIndicatorOrder()](const Task&) {
        std::vector<std::pair<double, std::string_view>> keys;
        std::vector<int> rows = before;
        for (const BenchRow& row : survey->results.rows) {
            if (keys.size() == rows.size())
                rows.push_back(int(keys.size()));
            keys.push_back(sortKeyOf(row, column, metrics));
        }
        std::ranges::stable_sort(rows, [&](int a, int b) {
            return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
        });
        return rows;
    };
    m_sorting.restart(work, [this](std::vector<int> rows) {
        m_order = std::move(rows);
        clearSelection();
        showRows();
    });
}

} // namespace pathscope
