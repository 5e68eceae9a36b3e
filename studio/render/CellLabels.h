#pragma once

#include "trace/Cursor.h"

#include <QString>

namespace pathscope {

/// Which numbers a search has in its cells.
enum class Labelling {
    Costs,     ///< f, g and h
    CostAlone, ///< g, for one that has no h
    Estimates, ///< as Costs, with the stress on h, which it orders by
    Keys,      ///< the key that it orders by, g and h
    Repair,    ///< the key, g and rhs, for one that has the fields "rhs" and "settled g"
    Learning   ///< h, raised where it has painted the layer "learnt h"
};

/// The texts in a cell. Any may be empty.
struct CellLabel
{
    QString head;
    QString belowHead;
    QString left; ///< this and the rest are along the bottom
    QString middle;
    QString right;
    bool stressesHead = true;
    bool stressesRight = false;

    friend bool operator==(const CellLabel&, const CellLabel&) = default;
};

/// The moment must outlive it.
class CellLabels
{
public:
    explicit CellLabels(const Moment& moment);

    Labelling labelling() const { return m_labelling; }
    CellLabel at(Point cell) const;

private:
    Labelling findLabelling() const;
    CellLabel ofCosts(const SearchState::Known& known) const;
    QString textOf(double cost) const;
    CellLabel ofRepair(const SearchState::Known& known) const;

    const Moment& m_moment;
    const LatestEvents* m_rhs = nullptr;
    const LatestEvents* m_settledG = nullptr;
    const PaintLayer* m_learnt = nullptr;
    Labelling m_labelling = Labelling::Costs;
};

} // namespace pathscope
