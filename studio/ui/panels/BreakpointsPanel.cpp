#include "ui/panels/Panels.h"
#include "ui/widgets/EventTexts.h"

#include <QLineEdit>

namespace pathscope {

namespace {

QStringList breakpointTypeNames()
{
    return {Ui::tr("At the cell"),
            Ui::tr("At the event"),
            Ui::tr("At any fault"),
            Ui::tr("When g is at least"),
            Ui::tr("When h is at most"),
            Ui::tr("When f is at least"),
            Ui::tr("At the node"),
            Ui::tr("When a field is at least"),
            Ui::tr("When a field is at most"),
            Ui::tr("When a field is"),
            Ui::tr("At the line")};
}

QString subjectOf(const Breakpoint& breakpoint)
{
    using enum Breakpoint::Type;
    switch (breakpoint.type) {
    case AtCell:
        return toQt(toText(breakpoint.cell));
    case AtKind:
        return toQt(nameOf(breakpoint.kind));
    case AtFault:
        return {};
    case AtNode:
        return toQt(breakpoint.name);
    case AtLine:
        return toQt(breakpoint.name).section(':', 0, -2) + ": " + toQt(breakpoint.value);
    default:
        return breakpoint.type < AtNode ? valueText(breakpoint.threshold)
                                        : toQt(breakpoint.name + ": " + breakpoint.value);
    }
}

class BreakpointsPanel : public RunPanel
{
public:
    BreakpointsPanel(RunList& runs, Playback& playback)
        : RunPanel(runs, PanelId::Breakpoints, "breakpoints", Ui::tr("Breakpoints"))
        , m_playback(playback)
    {
        for (QComboBox* choice : {m_type, m_kind, m_field})
            choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        for (QLineEdit* line : {m_node, m_value}) {
            line->setPlaceholderText(line->accessibleName());
            line->setMaximumWidth(130);
            connect(line, &QLineEdit::textChanged, this, [this] { refresh(); });
        }
        m_table->setPlaceholder(
            Ui::tr("Add a breakpoint, and playback stops there, forwards or backwards."));
        m_add = makeButton("breakpoint.add", Ui::tr("Add"), [this] {
            change([this](std::vector<Breakpoint>& all) { all.push_back(typed()); });
        });
        m_x->setPrefix("x ");
        m_y->setPrefix("y ");
        m_remove = makeButton("breakpoint.remove", Ui::tr("Remove"), [this] {
            change([row = m_table->chosenRow()](std::vector<Breakpoint>& all) {
                if (!all.empty())
                    all.erase(row >= 0 && row < int(all.size()) ? all.begin() + row
                                                                : all.end() - 1);
            });
        });
        setContents(makeRow({m_type, m_x, m_y, m_kind, m_threshold, m_node, m_field, m_value, m_add,
                             nullptr, m_remove}),
                    m_table);

        connect(m_table, &TextTable::rowChecked, this, [this](int row, bool isOn) {
            change([=](std::vector<Breakpoint>& all) { all.at(row).isEnabled = isOn; });
        });
        connect(m_type, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(&m_playback, &Playback::breakpointsChanged, this, [this] { refresh(); });
        refreshOn(&runs, &RunList::analysisChanged);
        // All of its fields at once would be wider than a small window has room for.
        showFields();
    }

private:
    Breakpoint typed() const
    {
        const auto type = Breakpoint::Type(m_type->currentData().toInt());
        const QString name =
            type == Breakpoint::Type::AtNode ? m_node->text().trimmed() : m_field->currentText();
        return {.type = type,
                .cell = {m_x->value(), m_y->value()},
                .kind = EventKind(m_kind->currentData().toInt()),
                .threshold = m_threshold->value(),
                .name = name.toStdString(),
                .value = plainNumberOrText(m_value->text())};
    }

    void change(const std::function<void(std::vector<Breakpoint>&)>& edit)
    {
        std::vector<Breakpoint> all = m_playback.breakpoints();
        edit(all);
        if (!all.empty() || !m_playback.breakpoints().empty())
            m_playback.setBreakpoints(all);
    }

    /// Nodes, fields and the rarer kinds of event are offered only for a run that has them.
    void offerChoices()
    {
        using enum Breakpoint::Type;
        const RunPointer& run = track().run();
        Choices fields;
        for (const std::string& name : fieldNamesOf(track()))
            fields.emplace_back(translatedName(name), toQt(name));
        offer(*m_field, fields);

        Choices types;
        // Those at a line are set in the Source panel.
        for (int type = 0; const QString& name : breakpointTypeNames().first(int(AtLine))) {
            if (type < int(AtNode)
                || (type == int(AtNode) ? run && run->nodes().ownCount() > 0 : !fields.empty()))
                types.emplace_back(name, type);
            ++type;
        }
        offer(*m_type, types);

        const EventCounts counts =
            run ? run->log().countsBefore(EventLog::mostEvents) : EventCounts();
        Choices kindChoices;
        for (const EventKind kind : namedKinds()) {
            if (kind <= EventKind::Paint || counts.of(kindsNamedLike(kind)) > 0)
                kindChoices.emplace_back(toQt(nameOf(kind)), int(kind));
        }
        offer(*m_kind, kindChoices);
    }

    /// Those that the chosen type needs.
    void showFields()
    {
        using enum Breakpoint::Type;
        offerChoices();
        const Breakpoint next = typed();
        m_x->setVisible(next.type == AtCell);
        m_y->setVisible(next.type == AtCell);
        m_kind->setVisible(next.type == AtKind);
        m_threshold->setVisible(next.type >= GAtLeast && next.type <= FAtLeast);
        m_node->setVisible(next.type == AtNode);
        m_field->setVisible(next.type > AtNode);
        m_value->setVisible(next.type > AtNode);
        const bool hasValue = next.type == FieldIs ? !next.value.empty()
                                                   : parseNumber<double>(next.value).has_value();
        m_add->setEnabled(next.type < AtNode
                          || (!next.name.empty() && (next.type == AtNode || hasValue)));
    }

    void refresh() override
    {
        showFields();
        std::vector<TextTable::Row> rows;
        for (const Breakpoint& breakpoint : m_playback.breakpoints()) {
            TextTable::Entry condition(breakpointTypeNames()[int(breakpoint.type)]);
            condition.isChecked = breakpoint.isEnabled;
            rows.push_back({condition, subjectOf(breakpoint)});
        }
        m_table->setRows(rows);
        m_remove->setEnabled(!rows.empty());
    }

    Playback& m_playback;
    QComboBox* m_type = makeChoice("breakpoint.type", Ui::tr("Stop"), {});
    QSpinBox* m_x = makeWholeBox("breakpoint.x", Ui::tr("Column"), 0, Map::longestSide, 0);
    QSpinBox* m_y = makeWholeBox("breakpoint.y", Ui::tr("Row"), 0, Map::longestSide, 0);
    QComboBox* m_kind = makeChoice("breakpoint.kind", Ui::tr("Event"), {});
    QDoubleSpinBox* m_threshold =
        makeNumberBox("breakpoint.threshold", Ui::tr("Value"), 0, 1e15, 10);
    QLineEdit* m_node = described(new QLineEdit, "breakpoint.node", Ui::tr("Node"));
    QComboBox* m_field = makeChoice("breakpoint.field", Ui::tr("Field"), {});
    QLineEdit* m_value = described(new QLineEdit, "breakpoint.value", Ui::tr("Value"));
    QPushButton* m_add = nullptr;
    QPushButton* m_remove = nullptr;
    TextTable* m_table =
        new TextTable("breakpoint.list", Ui::tr("Breakpoints"), {Ui::tr("Stop"), Ui::tr("Value")});
};

} // namespace

Panel* makeBreakpointsPanel(RunList& runs, Playback& playback)
{
    return new BreakpointsPanel(runs, playback);
}

} // namespace pathscope
