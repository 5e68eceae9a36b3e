#include "ui/widgets/RobotFields.h"

#include "grid/Scheduling.h"
#include "ui/widgets/Widgets.h"

namespace pathscope {

namespace {

enum class RobotKind { None, WithSensor, KnowingAll };

RobotKind robotKindOf(const Problem& problem)
{
    if (problem.sensor)
        return RobotKind::WithSensor;
    return problem.isWalk() ? RobotKind::KnowingAll : RobotKind::None;
}

void setRobot(Problem& problem, RobotKind kind, double range)
{
    const auto changes = scheduledChanges(problem);
    problem.sensor = kind == RobotKind::WithSensor ? std::optional(range) : std::nullopt;
    if (kind == RobotKind::None)
        problem.timetable = {};
    else
        schedule(problem, {changes.begin(), changes.end()});
}

} // namespace

RobotFields::RobotFields(Document& document, QFormLayout& form)
    : m_form(form)
    , m_kind(makeChoice("robot", Ui::tr("Robot"),
                        {Ui::tr("None"), Ui::tr("With a sensor"), Ui::tr("Knows the map")}))
    , m_range(makeNumberBox("robot.sensor", Ui::tr("Sensor range"), 0, 2 * Map::longestSide, 5,
                            ' ' + Ui::tr("cells")))
{
    m_kind->setToolTip(Ui::tr("A robot walks its plan, and asks for another when it finds the map "
                              "changed. Pause its walk and draw, to schedule a change."));
    addField(form, m_kind);
    addField(form, m_range);
    form.setRowVisible(m_range, false);
    QObject::connect(m_kind, &QComboBox::activated, m_kind, [&, field = m_range](int kind) {
        document.edit(Ui::tr("Change Robot"), [&](Problem& problem) {
            setRobot(problem, RobotKind(kind), field->value());
        });
    });
    QObject::connect(m_range, &QDoubleSpinBox::valueChanged, m_range, [&](double range) {
        document.edit(Ui::tr("Change Sensor"), [range](Problem& problem) {
            if (problem.sensor)
                problem.sensor = range;
        });
    });
}

void RobotFields::show(const Problem& problem, bool isEditable)
{
    m_kind->setCurrentIndex(int(robotKindOf(problem)));
    m_kind->setEnabled(isEditable);
    m_form.setRowVisible(m_kind, !problem.hasAgents());
    m_range->setEnabled(isEditable);
    m_form.setRowVisible(m_range, problem.sensor.has_value());
    // Setting the same again would wipe what is being typed.
    if (const QSignalBlocker blocker(m_range); problem.sensor && problem.sensor != m_range->value())
        m_range->setValue(*problem.sensor);
}

} // namespace pathscope
