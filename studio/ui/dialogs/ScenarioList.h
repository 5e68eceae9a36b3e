#pragma once

#include "bench/ScenarioFiles.h"
#include "document/Job.h"
#include "ui/widgets/Widgets.h"

#include <QListWidget>

namespace pathscope {

/// The scenarios, maps and folders of a benchmark. A folder may hold a whole disk, so what is in
/// them is found out in the background.
class ScenarioList : public QWidget
{
    Q_OBJECT

public:
    ScenarioList();

    void setPaths(const Paths& paths);
    Paths paths() const;
    /// What it says while it is empty.
    void setPlaceholder(const QString& text);

    bool isSurveying() const { return m_list->count() > 0 && m_survey.isBusy(); }
    /// As of the last survey.
    const Result<ScenarioCounts>& counts() const { return m_counts; }
    bool holdsMaps() const { return m_counts && m_counts->maps > 0; }
    /// At once, or when the survey ends. A later call takes the place of one that is waiting.
    void whenSurveyed(const std::function<void()>& proceed);

signals:
    /// A survey has begun or ended.
    void changed();
    /// The user has changed the list, and it has been surveyed.
    void edited(pathscope::ScenarioCounts before, pathscope::ScenarioCounts after);

private:
    void add(QStringList paths);
    void survey();

    QListWidget* m_list = described(new QListWidget, "scenarios", tr("Scenarios"));
    QLabel* m_placeholder = described(makeParagraph(), "noScenarios", {});
    Job m_survey;
    Result<ScenarioCounts> m_counts;
    bool m_isEdited = false;
    std::function<void()> m_waiting;
};

} // namespace pathscope
