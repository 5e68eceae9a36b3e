#pragma once

#include "document/RunList.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace pathscope {

/// The name and the counts of each run on show.
class Scoreboard : public QWidget
{
public:
    explicit Scoreboard(const RunList& runs);

private:
    struct Entry
    {
        QLabel* name;
        std::array<QLabel*, 3> numbers;
    };

    void arrange();
    void refresh();

    const RunList& m_runs;
    QGridLayout* m_grid;
    std::vector<Entry> m_entries;
    bool m_isOfWalks = false;
};

} // namespace pathscope
