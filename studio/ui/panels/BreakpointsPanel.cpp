#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

namespace pathscope {

namespace {

QStringList breakpointTypeNames()
{
    return {Ui::tr("At the cell"),       Ui::tr("At the event"),
            Ui::tr("At any fault"),      Ui::tr("When g is at least"),
            Ui::tr("When h is at most"), Ui::tr("When f is at least")};
}

class BreakpointsPanel : public Panel
{
public:
    explicit BreakpointsPanel(Playback& playback)
        : Panel(PanelId::Breakpoints, "breakpoints", Ui::tr("Breakpoints"))
        , m_playback(playback)
    {
        for (int kind = 0; kind <= int(EventKind::Paint); ++kind)
            m_kind->addItem(toQt(nameOf(EventKind(kind))));
        m_table->setPlaceholder(
            Ui::tr("Add a breakpoint, and playback stops there, forwards or backwards."));
        QPushButton* const add = makeButton("breakpoint.add", Ui::tr("Add"), [this] {
            change([this](std::vector<Breakpoint>& all) {
                all.push_back({type(),
                               {m_x->value(), m_y->value()},
                               EventKind(m_kind->currentIndex()),
                               m_threshold->value()});
            });
        });
        QPushButton* const remove = makeButton("breakpoint.remove", Ui::tr("Remove"), [this] {
            change([row = m_table->chosenRow()](std::vector<Breakpoint>& all) {
                if (!all.empty())
                    all.erase(row >= 0 && row < int(all.size()) ? all.begin() + row
                                                                : all.end() - 1);
            });
        });
        setContents(makeRow({m_type, m_x, m_y, m_kind, m_threshold, add, nullptr, remove}),
                    m_table);

        connect(m_table, &TextTable::rowChecked, this, [this](int row, bool isOn) {
            change([=](std::vector<Breakpoint>& all) { all.at(row).isEnabled = isOn; });
        });
        connect(m_type, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(&m_playback, &Playback::breakpointsChanged, this, [this] { refresh(); });
    }

private:
    Breakpoint::Type type() const { return Breakpoint::Type(m_type->currentIndex()); }

    void change(const std::function<void(std::vector<Breakpoint>&)>& edit)
    {
        std::vector<Breakpoint> all = m_playback.breakpoints();
        edit(all);
        if (!all.empty() || !m_playback.breakpoints().empty())
            m_playback.setBreakpoints(all);
    }

    void refresh() override
    {
        using enum Breakpoint::Type;
        m_x->setVisible(type() == AtCell);
        m_y->setVisible(type() == AtCell);
        m_kind->setVisible(type() == AtKind);
        m_threshold->setVisible(type() >= GAtLeast);
        std::vector<TextTable::Row> rows;
        for (const Breakpoint& breakpoint : m_playback.breakpoints()) {
            TextTable::Entry condition(breakpointTypeNames()[int(breakpoint.type)]);
            condition.isChecked = breakpoint.isEnabled;
            const QStringList values{toQt(toText(breakpoint.cell)),
                                     toQt(nameOf(breakpoint.kind)),
                                     {},
                                     valueText(breakpoint.threshold)};
            rows.push_back({condition, values[int(std::min(breakpoint.type, GAtLeast))]});
        }
        m_table->setRows(rows);
    }

    Playback& m_playback;
    QComboBox* m_type = makeChoice("breakpoint.type", Ui::tr("Stop"), breakpointTypeNames());
    QSpinBox* m_x = makeWholeBox("breakpoint.x", Ui::tr("Column"), 0, Map::longestSide, 0);
    QSpinBox* m_y = makeWholeBox("breakpoint.y", Ui::tr("Row"), 0, Map::longestSide, 0);
    QComboBox* m_kind = makeChoice("breakpoint.kind", Ui::tr("Event"), {});
    QDoubleSpinBox* m_threshold =
        makeNumberBox("breakpoint.threshold", Ui::tr("Value"), 0, 1e15, 10);
    TextTable* m_table =
        new TextTable("breakpoint.list", Ui::tr("Breakpoints"), {Ui::tr("Stop"), Ui::tr("Value")});
};

} // namespace

Panel* makeBreakpointsPanel(Playback& playback)
{
    return new BreakpointsPanel(playback);
}

} // namespace pathscope
