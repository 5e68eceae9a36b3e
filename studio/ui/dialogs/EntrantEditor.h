#pragma once

#include "bench/Contenders.h"
#include "ui/widgets/Widgets.h"

#include <QListWidget>

namespace pathscope {

/// The algorithms of a benchmark: which take part and in what order, with their sweeps and labels.
class EntrantEditor : public QWidget
{
    Q_OBJECT

public:
    /// An id means the first of `known` that has it. Those that answer `likeliest` are listed
    /// first.
    EntrantEditor(std::vector<Algorithm> known, Algorithm::Asked likeliest);

    /// These come first, ticked, and the other known algorithms follow.
    void setEntrants(const std::vector<Entrant>& entrants);
    std::vector<Entrant> entrants() const;
    /// The labels that will run. A plugin that is not loaded counts with its text.
    Result<std::vector<std::string>> labels() const;
    /// The ticked plugins and programs that the user has not loaded.
    std::vector<std::string> strangers() const;
    /// Whether a ticked plugin is known to solve problems with many agents.
    bool hasAgentSolver() const;
    /// Fails if a ticked algorithm is known not to answer that.
    Result<> checkTakes(Algorithm::Asked asked) const;

signals:
    void changed();

private:
    struct Entry
    {
        Entrant entrant;
        std::optional<Algorithm> plain; ///< with no settings, if it is a known one
    };

    QListWidgetItem* insert(int row, const Entrant& entrant, Qt::CheckState state);
    std::vector<const Entry*> ticked() const;
    void showFields();
    QWidget* makeParameterField(const Parameter& parameter, const QString& values);
    void takeFields();
    void describe(QListWidgetItem& item);
    Entry& entryOf(const QListWidgetItem& item);

    std::vector<Algorithm> m_known;
    std::vector<Algorithm> m_offered; ///< the same, in the order of the list
    std::vector<Entry> m_entries;     ///< an item holds its index
    QListWidget* m_list = described(new QListWidget, "algorithms", tr("Algorithms"));
    QFormLayout* m_form = makeForm();
};

} // namespace pathscope
