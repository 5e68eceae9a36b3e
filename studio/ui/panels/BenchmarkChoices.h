#pragma once

#include "bench/Experiment.h"
#include "ui/panels/BenchmarkSurvey.h"
#include "ui/widgets/Widgets.h"

#include <set>

namespace pathscope {

/// What the Benchmark panel shows, and so exports.
struct BenchmarkView
{
    enum class Page { Rows, Summary, Plot };

    Page page = Page::Rows;
    Arrangement arrangement;          ///< of the summary
    std::vector<std::string> columns; ///< of the summary
    PlotSettings plot;
};

/// The panel's controls. Each is there only when the page and the results have a use for it.
class BenchmarkChoices : public QWidget
{
    Q_OBJECT

public:
    BenchmarkChoices();

    void setSurvey(SurveyPointer survey);
    /// Shows the summary as a report has it, until the user chooses other columns.
    void follow(const Report& report);
    BenchmarkView view() const;

signals:
    void changed();

private:
    BenchmarkView::Page page() const;
    PlotKind kind() const;
    bool shows(PlotKind wanted) const;
    bool pools() const;
    const std::vector<std::string>& series() const;
    std::vector<std::string> chosenSeries() const;
    std::vector<std::string> chosenColumns() const;
    QComboBox& metricBox() const;
    QComboBox& groupingBox() const;
    void offerAll();
    void fillMenu();

    SurveyPointer m_survey = BenchmarkSurvey::of({});
    std::vector<std::string> m_reportColumns;
    std::set<std::string> m_hiddenSeries;
    std::map<std::string, bool> m_isColumnShown; ///< where the user has said
    QComboBox* m_page;
    QComboBox* m_metric = makeChoice("bench.metric", Ui::tr("What to plot"), {});
    QComboBox* m_anytimeMetric = makeChoice("bench.anytime-metric", Ui::tr("What to plot"), {});
    QComboBox* m_successMetric =
        makeChoice("bench.success-metric", Ui::tr("What to plot"), {}); ///< for agents
    QComboBox* m_grouping = makeChoice("bench.grouping", Ui::tr("Group by"), {});
    QComboBox* m_bucketGrouping = makeChoice("bench.bucket-grouping", Ui::tr("Group by"), {});
    QComboBox* m_agentGrouping =
        makeChoice("bench.agent-grouping", Ui::tr("Group by"), {}); ///< of their summary
    QComboBox* m_scale = makeChoice("bench.scale", Ui::tr("Scale"), {});
    QComboBox* m_first = makeChoice("bench.first", Ui::tr("Algorithm across"), {});
    QComboBox* m_second = makeChoice("bench.second", Ui::tr("Algorithm upwards"), {});
    QCheckBox* m_pools = makeCheckBox("bench.pool", Ui::tr("Pool seeds"), true);
    QPushButton* m_picker = new QPushButton;
};

} // namespace pathscope
