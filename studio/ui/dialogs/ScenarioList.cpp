#include "ui/dialogs/ScenarioList.h"

#include "formats/FileNames.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

ScenarioList::ScenarioList()
{
    QPushButton* const files = makeButton("addFiles", tr("Add Files…"), [this] {
        add(askOpenPaths(*this, tr("Scenarios"), {tr("Scenarios and maps (*.scen *.map *.maze)")}));
    });
    QPushButton* const folder = makeButton("addFolder", tr("Add Folder…"),
                                           [this] { add({askFolder(*this, tr("Scenarios"))}); });
    QPushButton* const remove = makeButton("removeScenario", tr("Remove"), [this] {
        delete m_list->currentItem();
        m_isEdited = true;
        survey();
    });
    remove->setEnabled(false);
    connect(m_list, &QListWidget::currentItemChanged, remove,
            [remove](const QListWidgetItem* item) { remove->setEnabled(item != nullptr); });
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_list->viewport()->setLayout(makeRow({m_placeholder}));
    m_placeholder->setContentsMargins(16, 0, 16, 0);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(makeLabel(tr("Scenarios or maps"), "strong"));
    column->addWidget(m_list, 1);
    column->addLayout(makeRow({files, folder, nullptr, remove}));
}

void ScenarioList::setPaths(const Paths& paths)
{
    m_list->clear();
    for (const std::string& path : paths)
        m_list->addItem(pathToQt(path));
    m_isEdited = false;
    survey();
}

Paths ScenarioList::paths() const
{
    Paths paths;
    for (int row = 0; row < m_list->count(); ++row)
        paths.push_back(pathFromQt(m_list->item(row)->text()));
    return paths;
}

void ScenarioList::setPlaceholder(const QString& text)
{
    m_placeholder->setText(text);
}

void ScenarioList::whenSurveyed(const std::function<void()>& proceed)
{
    if (isSurveying())
        m_waiting = proceed;
    else
        proceed();
}

void ScenarioList::add(QStringList paths)
{
    paths.removeAll({});
    if (paths.isEmpty())
        return;
    m_list->addItems(paths);
    m_isEdited = true;
    survey();
}

void ScenarioList::survey()
{
    m_placeholder->setVisible(m_list->count() == 0);
    m_waiting = {};
    const auto take = [this](const Result<ScenarioCounts>& counts) {
        const ScenarioCounts before = std::exchange(m_counts, counts).value_or(ScenarioCounts());
        if (std::exchange(m_isEdited, false))
            emit edited(before, counts.value_or(ScenarioCounts()));
        emit changed();
        if (m_waiting)
            std::exchange(m_waiting, {})();
    };
    if (m_list->count() == 0) {
        m_survey.abandon();
        take({});
        return;
    }
    m_survey.restart([paths = paths()](const Task& task) { return countScenarios(paths, task); },
                     take);
    emit changed();
}

} // namespace pathscope
