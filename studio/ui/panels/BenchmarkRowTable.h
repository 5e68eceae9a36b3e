#pragma once

#include "document/Job.h"
#include "ui/panels/BenchmarkSurvey.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

/// A benchmark's rows, with a column for each metric that has values. It sorts in the background.
class BenchmarkRowTable : public TextTable
{
public:
    BenchmarkRowTable();

    /// Null for none. Otherwise, its rows must begin with those on show.
    void setSurvey(SurveyPointer survey);
    const BenchRow& benchRowAt(int row) const;

private:
    void sortRows();
    void showRows();

    SurveyPointer m_survey;
    std::vector<Metric> m_metrics;
    std::vector<int> m_order; ///< rows that came after the sorting follow these
    Job m_sorting;
};

} // namespace pathscope
