#pragma once

#include "trace/Cursor.h"

#include <QString>

namespace pathscope {

/// Which numbers a search has in its cells.
enum class Labelling {
    Costs,   ///< f, g and h
    Repair,  ///< the key, g and rhs, for one that has the fields "rhs" and "settled g"
    Learning ///< h, raised where it has painted the layer "learnt h"
};

/// The texts in a cell. Any may be empty.
struct CellLabel
{
    QString head;
    QString belowHead;
    QString left; ///< this and the rest are along the bottom
    QString middle;
    QString right;
    bool stressesRight = false;

    friend bool operator==(const CellLabel&, const CellLabel&) = default;
};

/// The moment must outlive it.
class CellLabels
{
public:
    explicit CellLabels(const Moment& moment);

    Labelling labelling() const;
    CellLabel at(Point cell) const;

private:
    QString textOf(double cost) const;
    CellLabel ofRepair(const SearchState::Known& known) const;

    const Moment& m_moment;
    const LatestEvents* m_rhs = nullptr;
    const LatestEvents* m_settledG = nullptr;
    const PaintLayer* m_learnt = nullptr;
};

} // namespace pathscope
