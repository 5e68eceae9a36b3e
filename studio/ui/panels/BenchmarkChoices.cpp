#include "ui/panels/BenchmarkChoices.h"

#include "plot/BenchPlot.h"

#include <QMenu>

namespace pathscope {

namespace {

using BenchPage = BenchmarkView::Page;

Choices choicesOfGroupings(std::initializer_list<Grouping> groupings)
{
    const QStringList names{Ui::tr("All together"),       Ui::tr("Each scenario"),
                            Ui::tr("Each map"),           Ui::tr("Each folder"),
                            Ui::tr("Each bucket"),        Ui::tr("Each number of agents"),
                            Ui::tr("Each map and number")};
    Choices choices;
    for (const Grouping grouping : groupings)
        choices.emplace_back(names[int(grouping)], int(grouping));
    return choices;
}

Choices choicesOfMetrics(const std::vector<Metric>& metrics, PlotKind kind)
{
    Choices choices;
    for (const Metric& metric : metrics) {
        // What such a plot is usually of.
        const bool leads = (kind == PlotKind::Anytime && metric.id == "cost_ratio")
                           || (kind == PlotKind::Success && metric.id == agentsMetric().id);
        if (suits(kind, metric))
            choices.emplace(leads ? choices.begin() : choices.end(), titleOf(metric),
                            toQt(metric.id));
    }
    return choices;
}

std::string chosenTextOf(const QComboBox& box)
{
    return box.currentData().toString().toStdString();
}

} // namespace

BenchmarkChoices::BenchmarkChoices()
    : m_page(makeChoice("bench.view", Ui::tr("Show"),
                        {Ui::tr("Rows"), Ui::tr("Summary"), Ui::tr("Cactus"), Ui::tr("Box plot"),
                         Ui::tr("By bucket"), Ui::tr("Scatter"), Ui::tr("Anytime"),
                         Ui::tr("Success rate")}))
{
    using enum Grouping;
    offer(*m_agentGrouping,
          choicesOfGroupings({Agents, MapAndAgents, Scenario, Map, Folder, None}));
    offer(*m_bucketGrouping, choicesOfGroupings({Map, Scenario, Folder, None}));
    offer(*m_scale,
          {{Ui::tr("Best scale"), {}}, {Ui::tr("Linear"), false}, {Ui::tr("Logarithmic"), true}});
    m_picker->setObjectName("bench.picker");
    m_picker->setStyleSheet("QPushButton { padding-left: 8px; padding-right: 18px; }");
    m_picker->setMenu(new QMenu(m_picker));
    QHBoxLayout* const row =
        makeRow({m_pools, m_picker, m_first, m_second, m_metric, m_anytimeMetric, m_successMetric,
                 m_scale, m_grouping, m_bucketGrouping, m_agentGrouping, m_page});
    row->setContentsMargins({});
    row->setSpacing(4);
    setLayout(row);

    const auto update = [this] {
        offerAll();
        emit changed();
    };
    for (QComboBox* box : findChildren<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(56);
        box->setMaximumWidth(190);
        connect(box, &QComboBox::currentIndexChanged, this, update);
    }
    connect(m_pools, &QCheckBox::toggled, this, update);
    connect(m_picker->menu(), &QMenu::aboutToShow, this, &BenchmarkChoices::fillMenu);
    offerAll();
}

void BenchmarkChoices::setSurvey(SurveyPointer survey)
{
    m_survey = std::move(survey);
    offerAll();
}

void BenchmarkChoices::follow(const Report& report)
{
    m_reportColumns = report.columns;
    for (QComboBox* box : {m_grouping, m_agentGrouping}) {
        if (const int index = report.grouping ? box->findData(int(*report.grouping)) : -1;
            index >= 0)
            box->setCurrentIndex(index);
    }
    emit changed();
}

BenchPage BenchmarkChoices::page() const
{
    return BenchPage(std::min(m_page->currentIndex(), int(BenchPage::Plot)));
}

PlotKind BenchmarkChoices::kind() const
{
    return PlotKind(std::max(m_page->currentIndex() - int(BenchPage::Plot), 0));
}

bool BenchmarkChoices::shows(PlotKind wanted) const
{
    return page() == BenchPage::Plot && kind() == wanted;
}

bool BenchmarkChoices::pools() const
{
    return m_survey->hasSeeds() && m_pools->isChecked();
}

const std::vector<std::string>& BenchmarkChoices::series() const
{
    return pools() ? m_survey->pooledSeries : m_survey->series;
}

QComboBox& BenchmarkChoices::metricBox() const
{
    if (shows(PlotKind::Anytime))
        return *m_anytimeMetric;
    return shows(PlotKind::Success) && m_survey->isOfAgents ? *m_successMetric : *m_metric;
}

QComboBox& BenchmarkChoices::groupingBox() const
{
    const PlotSettings plot{kind(), chosenTextOf(metricBox())};
    if (page() == BenchPage::Plot)
        return plot.isAgainstBuckets({}) ? *m_bucketGrouping : *m_grouping;
    return m_survey->isOfAgents ? *m_agentGrouping : *m_grouping;
}

std::vector<std::string> BenchmarkChoices::chosenSeries() const
{
    std::vector<std::string> chosen = series();
    if (!shows(PlotKind::Scatter) || chosen.size() < 2) {
        std::erase_if(chosen, [this](const auto& name) { return m_hiddenSeries.contains(name); });
        return chosen;
    }
    const std::string first = chosenTextOf(*m_first);
    if (!chosenTextOf(*m_second).empty())
        return {first, chosenTextOf(*m_second)};
    std::ranges::stable_partition(chosen, [&](const std::string& name) { return name == first; });
    return chosen;
}

std::vector<std::string> BenchmarkChoices::chosenColumns() const
{
    if (!m_reportColumns.empty())
        return m_reportColumns;
    std::vector<std::string> ids;
    for (const SummaryColumn& column : m_survey->columns) {
        const auto said = m_isColumnShown.find(column.id);
        if (said == m_isColumnShown.end()
                ? std::ranges::count(m_survey->usualColumns, column.id) > 0
                : said->second)
            ids.push_back(column.id);
    }
    return ids;
}

BenchmarkView BenchmarkChoices::view() const
{
    const Arrangement arrangement{Grouping(groupingBox().currentData().toInt()),
                                  pools() ? BenchmarkSurvey::pooledParameter : ""};
    PlotSettings plot{.kind = kind(),
                      .metric = chosenTextOf(metricBox()),
                      .grouping = arrangement.grouping,
                      .pooled = arrangement.pooled,
                      .algorithms = chosenSeries()};
    if (const QVariant isLog = m_scale->currentData(); isLog.isValid())
        (shows(PlotKind::Success) || shows(PlotKind::Anytime) ? plot.isLogX : plot.isLogY) =
            isLog.toBool();
    // Unlike chosen columns, the usual ones are there even when no row has a value for them.
    const std::vector<std::string> columns = chosenColumns();
    return {page(), arrangement,
            columns == m_survey->usualColumns ? std::vector<std::string>() : columns, plot};
}

void BenchmarkChoices::offerAll()
{
    using enum Grouping;
    offer(metricBox(), choicesOfMetrics(m_survey->metrics, kind()));
    offer(*m_grouping, m_survey->isOfAgents
                           ? choicesOfGroupings({None, Scenario, Map, Folder, Agents, MapAndAgents})
                           : choicesOfGroupings({None, Scenario, Map, Folder, Bucket}));
    m_page->setItemText(int(BenchPage::Plot) + int(PlotKind::Bucket),
                        m_survey->isOfAgents ? Ui::tr("By agents") : Ui::tr("By bucket"));
    Choices names;
    for (const std::string& name : series())
        names.emplace_back(toQt(name), toQt(name));
    offer(*m_first, names);
    std::erase_if(names,
                  [this](const auto& name) { return name.second == m_first->currentData(); });
    if (names.size() > 1)
        names.emplace_back(Ui::tr("All the others"), QString());
    offer(*m_second, names);

    const bool sums = page() != BenchPage::Rows && !m_survey->results.rows.empty();
    const bool plots = sums && page() == BenchPage::Plot;
    const bool compares = plots && series().size() > 1;
    m_pools->setVisible(sums && m_survey->hasSeeds());
    m_picker->setText(plots ? Ui::tr("Algorithms") : Ui::tr("Columns"));
    m_picker->setAccessibleName(m_picker->text());
    m_picker->setToolTip(Ui::tr("Choose what to show"));
    m_picker->setVisible(plots ? compares && !shows(PlotKind::Scatter) : sums);
    for (QComboBox* box : {m_first, m_second})
        box->setVisible(compares && shows(PlotKind::Scatter));
    for (QComboBox* box : {m_metric, m_anytimeMetric, m_successMetric})
        box->setVisible(plots && box == &metricBox());
    m_scale->setVisible(plots);
    for (QComboBox* box : {m_grouping, m_bucketGrouping, m_agentGrouping})
        box->setVisible(sums && box == &groupingBox());
}

void BenchmarkChoices::fillMenu()
{
    QMenu& menu = *m_picker->menu();
    menu.clear();
    const bool isSummary = page() == BenchPage::Summary;
    const std::vector<std::string> chosen = isSummary ? chosenColumns() : chosenSeries();
    const auto add = [&](const std::string& id, const std::string& title) {
        QAction* const action = menu.addAction(menuText(toQt(title)));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(chosen, id) > 0);
        action->setEnabled(chosen.size() > 1 || !action->isChecked());
        connect(action, &QAction::toggled, this, [this, id, isSummary](bool isShown) {
            if (isSummary) {
                m_reportColumns.clear();
                m_isColumnShown[id] = isShown;
            } else if (isShown) {
                m_hiddenSeries.erase(id);
            } else {
                m_hiddenSeries.insert(id);
            }
            emit changed();
        });
    };
    if (isSummary) {
        for (const SummaryColumn& column : m_survey->columns)
            add(column.id, column.title);
        return;
    }
    for (const std::string& name : series())
        add(name, name);
}

} // namespace pathscope
