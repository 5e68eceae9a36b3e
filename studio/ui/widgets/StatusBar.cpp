#include "ui/widgets/StatusBar.h"

#include "analysis/Queries.h"
#include "grid/Footing.h"
#include "io/Places.h"
#include "ui/Icons.h"
#include "ui/widgets/Widgets.h"

#include <QProgressBar>

namespace pathscope {

namespace {

QString coordinatesText(const Georeference& place, Point cell)
{
    const Extent at = place.coordinatesOf(cell.x + 0.5, cell.y + 0.5);
    const auto text = [&](double value) {
        return QLocale().toString(value, 'f', worldDecimalsOf(place));
    };
    if (isInDegrees(place))
        return (at.y < 0 ? StatusBar::tr("%1° S") : StatusBar::tr("%1° N"))
                   .arg(text(std::abs(at.y)))
               + ", "
               + (at.x < 0 ? StatusBar::tr("%1° W") : StatusBar::tr("%1° E"))
                     .arg(text(std::abs(at.x)));
    // Without a coordinate system, nothing says where north is. Nor is there a negative easting.
    const bool hasCompass = !place.coordinateSystem.empty() && at.x >= 0 && at.y >= 0;
    return (hasCompass ? StatusBar::tr("%1 E, %2 N") : QString("x %1, y %2"))
        .arg(text(at.x), text(at.y));
}

} // namespace

StatusBar::StatusBar(const Document& document, const ViewState& view, const Activities& activities)
    : m_document(document)
    , m_view(view)
    , m_activities(activities)
    , m_pointer(makeLabel({}, "muted"))
    , m_remark(makeLabel({}, "problem"))
    , m_size(makeLabel({}, "muted"))
    , m_activityRow(new QHBoxLayout)
{
    auto* const progress = new QWidget;
    progress->setLayout(m_activityRow);
    m_activityRow->setContentsMargins({});
    m_pointer->setObjectName("status.pointer");
    m_remark->setObjectName("status.remark");
    m_size->setObjectName("status.size");
    for (QLabel* label : {m_pointer, m_remark})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    setFixedHeight(fontMetrics().height() + 9);
    addWidget(m_pointer, 1);
    addWidget(m_remark, 2);
    addPermanentWidget(progress);
    addPermanentWidget(m_size);

    m_progressTimer.setInterval(200);
    m_remarkTimer.setSingleShot(true);
    m_remarkTimer.setInterval(10'000);
    connect(&m_remarkTimer, &QTimer::timeout, this, [this] { remark({}); });
    remark({});
    connect(&m_view, &ViewState::pointerChanged, this, &StatusBar::describePointer);
    connect(&m_document, &Document::problemChanged, this, &StatusBar::describePointer);
    // A project's events, which tell whether it has cells, come after its map.
    for (const auto signal : {&RunList::changed, &RunList::runChanged})
        connect(&m_document.runs(), signal, this, &StatusBar::describePointer);
    connect(&m_activities, &Activities::changed, this, &StatusBar::listActivities);
}

void StatusBar::remark(const QString& text)
{
    m_remark->setText(text);
    m_remark->setVisible(!text.isEmpty());
    text.isEmpty() ? m_remarkTimer.stop() : m_remarkTimer.start();
}

void StatusBar::describePointer()
{
    const Track& track = m_document.runs().active();
    const Map& map = m_document.problemOf(track).map;
    m_size->setText(!track.run() || hasCells(*track.run())
                        ? tr("%1 × %2 cells").arg(map.width()).arg(map.height())
                        : QString());
    const auto cell = m_view.inspectedCell();
    QStringList parts;
    if (cell && map.contains(*cell)) {
        parts << toQt(toText(*cell));
        if (map.terrain && map.terrain->georeference.transform)
            parts << coordinatesText(map.terrain->georeference, *cell);
        if (map.terrain && hasHeights(map))
            parts << tr("height %1 m").arg(valueText(map.terrain->heights.at(*cell), 5));
    }
    m_pointer->setText(parts.join("   ·   "));
}

void StatusBar::listActivities()
{
    clearLayout(*m_activityRow);
    m_progressTimer.disconnect();
    for (const Activities::Activity& activity : m_activities.all()) {
        QLabel* const label = makeLabel(activity.title);
        auto* const bar = described(new QProgressBar, "activity.progress", activity.title);
        bar->setFixedSize(110, 6);
        bar->setTextVisible(false);
        auto* const cancel = new QAction(themedIcon("x-lg"), tr("Cancel"), label);
        connect(cancel, &QAction::triggered, this, [task = activity.task] { task.cancel(); });
        QToolButton* const button =
            described(makeToolButton(cancel), "activity.cancel", cancel->text());
        button->setIconSize({10, 10});
        for (QWidget* widget : std::initializer_list<QWidget*>{label, bar, button})
            m_activityRow->addWidget(widget);

        connect(&m_progressTimer, &QTimer::timeout, label,
                [label, bar, title = activity.title, task = activity.task,
                 stopwatch = activity.stopwatch] {
                    const double done = task.progress();
                    bar->setValue(int(done * 100));
                    if (done > 0.01)
                        label->setText(tr("%1, %2 s left")
                                           .arg(title, countText(std::uint64_t(std::ceil(
                                                           stopwatch.seconds()
                                                           * (1 - std::min(done, 1.0)) / done)))));
                });
    }
    m_activities.all().empty() ? m_progressTimer.stop() : m_progressTimer.start();
}

} // namespace pathscope
