#include "ui/widgets/RouteSummaryView.h"

#include "ui/widgets/TravelTime.h"
#include "ui/widgets/Widgets.h"

#include <QScrollBar>

namespace pathscope {

namespace {

struct Figure
{
    QString name;
    QString value;
};

/// The first figure is the whole, or a heading, for those below it.
using Figures = std::vector<Figure>;

/// The whole route decides the unit, so that its parts can be compared at a glance.
QString lengthText(const RouteSummary& summary, double length)
{
    if (!summary.isInMetres)
        return valueText(length);
    if (summary.length < 1e4)
        return QLocale().toString(length, 'f', summary.length < 10 ? 2 : int(summary.length < 1e3))
               + " m";
    return QLocale().toString(length / 1e3, 'f', 2) + " km";
}

Figures measuresOf(const RouteSummary& summary, const Route& route)
{
    Figures figures{{Ui::tr("Length"), lengthText(summary, summary.length)}};
    if (summary.ascent && summary.descent) {
        figures.push_back({Ui::tr("Ascent"), valueText(*summary.ascent, 4) + " m"});
        figures.push_back({Ui::tr("Descent"), valueText(*summary.descent, 4) + " m"});
    } else {
        figures.push_back({Ui::tr("Steps"), countText(route.cells.size() - 1)});
    }
    if (summary.steepestStep)
        figures.push_back(
            {Ui::tr("Steepest step"), QLocale().toString(*summary.steepestStep, 'f', 1) + "°"});
    if (summary.exposedLength)
        figures.push_back({Ui::tr("In sight"), lengthText(summary, *summary.exposedLength)});
    return figures;
}

Figures costsOf(const RouteSummary& summary, const Route& route)
{
    const QStringList names{Ui::tr("Road"), Ui::tr("Slope"), Ui::tr("Terrain"),
                            Ui::tr("Visibility"), Ui::tr("Own costs")};
    // The terms have the decimals of their sum, so that they line up below it.
    const int decimals = route.cost < 100 ? 3 : (route.cost < 1e4 ? 1 : 0);
    const auto text = [&](double cost) {
        if (!summary.costUnit.empty())
            return travelTimeText(cost);
        return summary.costByTerm.empty() || route.cost < 1 || route.cost >= 1e12
                   ? valueText(cost)
                   : QLocale().toString(cost, 'f', decimals);
    };
    Figures figures{{summary.costUnit.empty() ? Ui::tr("Cost") : Ui::tr("Time"), text(route.cost)}};
    for (qsizetype term = 0; term < std::ssize(summary.costByTerm); ++term) {
        if (const double cost = summary.costByTerm[term].amount; cost != 0)
            figures.push_back({names[term], text(cost)});
    }
    return figures;
}

Figures groundsOf(const RouteSummary& summary)
{
    Figures figures{{Ui::tr("Ground")}};
    for (const auto& [name, length] : summary.distanceByGround)
        figures.push_back(
            {sentence(translatedName(name).toStdString()), lengthText(summary, length)});
    return figures;
}

QLayout* columnOf(const Figures& figures)
{
    auto* const grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    int row = 0;
    for (const auto& [name, value] : figures) {
        QLabel* const number = makeLabel(value, row == 0 ? "strong" : nullptr);
        number->setAccessibleName(name);
        number->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(makeLabel(name, row == 0 ? "strong" : "muted"), row, 0);
        grid->addWidget(number, row++, 1, Qt::AlignRight);
    }
    grid->setRowStretch(row, 1);
    return grid;
}

} // namespace

RouteSummaryView::RouteSummaryView()
{
    setObjectName("route.summary");
    setAccessibleName(Ui::tr("Summary of the route"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Ignored);
}

void RouteSummaryView::setSummary(const RouteSummary& summary, const Route& route)
{
    auto* const contents = new QWidget;
    auto* const row = new QHBoxLayout(contents);
    row->setContentsMargins(12, 6, 12, 2);
    row->setSpacing(24);
    row->addLayout(columnOf(measuresOf(summary, route)));
    row->addLayout(columnOf(costsOf(summary, route)));
    if (!summary.distanceByGround.empty())
        row->addLayout(columnOf(groundsOf(summary)));
    setWidget(contents);
    updateGeometry();
}

QSize RouteSummaryView::sizeHint() const
{
    const QSize bar(verticalScrollBar()->sizeHint().width(), 0);
    return widget() ? widget()->sizeHint() + bar : QSize();
}

} // namespace pathscope
