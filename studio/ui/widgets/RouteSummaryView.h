#pragma once

#include "analysis/RouteSummary.h"

#include <QScrollArea>

namespace pathscope {

/// A route's figures, in a column for each group that applies. It scrolls when it is too low.
class RouteSummaryView : public QScrollArea
{
public:
    RouteSummaryView();

    void setSummary(const RouteSummary& summary, const Route& route);
    QSize sizeHint() const override;
};

} // namespace pathscope
