#include "ui/tools/ToolBox.h"

#include "ui/widgets/Widgets.h"

#include <QActionGroup>

namespace pathscope {

ToolBox::ToolBox(Actions& actions, Document& document, const Playback& playback, ViewState& view)
    : QToolBar(tr("Tools"))
    , m_context{document, playback, view, m_options, m_remark}
    , m_optionsBar(new QToolBar(tr("Tool Options")))
{
    setObjectName("tools");
    m_optionsBar->setObjectName("toolOptions");
    addMarkerTools(m_tools, m_context);
    addAgentTool(m_tools, m_context);
    addPaintTools(m_tools, m_context);
    std::ranges::stable_partition(m_tools, [](const auto& tool) {
        return tool->description().needs != Tool::Needs::Terrain;
    });
    makeOptions();

    auto* const group = new QActionGroup(this);
    for (const auto& tool : m_tools) {
        const Tool::Description& description = tool->description();
        QAction* const action = actions.addToggle("tool." + description.id, description.face, false,
                                                  [this, &tool](bool isOn) {
                                                      if (isOn)
                                                          takeUp(*tool);
                                                  });
        if (description.id == "brush")
            addSeparator();
        if (description.id == "observer")
            m_terrainSeparator = addSeparator();
        addAction(m_actionOfTool[description.id] = group->addAction(action));
        m_sizes[tool.get()] =
            description.needs == Tool::Needs::Terrain && description.id != "road" ? 15 : 1;
    }
    QAction* const larger =
        actions.add("tool.larger", {tr("Larger Brush"), {}, {}, Qt::Key_BracketRight},
                    [this] { m_size->stepUp(); });
    QAction* const smaller =
        actions.add("tool.smaller", {tr("Smaller Brush"), {}, {}, Qt::Key_BracketLeft},
                    [this] { m_size->stepDown(); });
    m_menu = actions
                 .addMenu("toolMenu", {tr("T&ools")},
                          QList<QAction*>{larger, smaller, nullptr} + QWidget::actions())
                 ->menuAction();
    choose("pointer");
    connect(&document, &Document::problemChanged, this, &ToolBox::followMap);
}

void ToolBox::makeOptions()
{
    const auto add = [this](ToolOptions::Option option, QWidget* field) {
        QLabel* const label = makeLabel(field->accessibleName(), "muted");
        label->setContentsMargins(8, 0, 4, 0);
        for (QWidget* widget : {static_cast<QWidget*>(label), field})
            m_optionFields.emplace_back(option, m_optionsBar->addWidget(widget));
    };
    m_size = makeWholeBox("tool.size", tr("Size"), 1, 200, m_options.size);
    QSpinBox* const weight =
        makeWholeBox("tool.weightValue", tr("Weight"), 2, int(Tile::Heaviest), m_options.weight);
    QDoubleSpinBox* const strength =
        makeNumberBox("tool.strength", tr("Strength"), 0.01, 1000, m_options.strength, " m");
    QComboBox* const road =
        makeChoice("tool.roadClass", tr("Road"), {tr("Small"), tr("Medium"), tr("Large")});
    road->setCurrentIndex(int(m_options.road));
    m_cover = makeChoice("tool.coverClass", tr("Class"), {});
    m_cover->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QComboBox* const material =
        makeChoice("tool.material", tr("Paint"), {tr("Wall"), tr("Weight")});
    add(ToolOptions::Size, m_size);
    add(ToolOptions::Material, material);
    add(ToolOptions::Weight, weight);
    add(ToolOptions::Strength, strength);
    add(ToolOptions::Cover, m_cover);
    add(ToolOptions::RoadClass, road);
    onAnyChange(*m_optionsBar, [=, this] {
        m_options = {m_size->value(),
                     weight->value(),
                     strength->value(),
                     std::uint8_t(std::max(m_cover->currentIndex(), 0)),
                     Road(road->currentIndex()),
                     material->currentIndex() == 1};
        m_sizes[m_chosen] = m_options.size;
        showOptions();
        emit toolChanged();
    });
}

void ToolBox::takeUp(Tool& tool)
{
    if (m_chosen)
        m_chosen->cancel();
    m_chosen = &tool;
    m_size->setValue(m_sizes[&tool]);
    showOptions();
    emit toolChanged();
    m_paste.reset();
}

void ToolBox::showOptions()
{
    int options = m_chosen ? m_chosen->description().options : 0;
    if ((options & ToolOptions::Material) != 0 && m_options.paintsWeight)
        options |= ToolOptions::Weight;
    for (const auto& [option, field] : m_optionFields)
        field->setVisible((options & option) != 0);
}

void ToolBox::choose(const QString& id)
{
    m_actionOfTool.at(id)->setChecked(true);
}

void ToolBox::paste(const Map& piece)
{
    // Dropped later, because the tool is still running when it says that it is done.
    m_paste = makePasteTool(m_context, piece, [this] {
        QTimer::singleShot(0, this, [this] {
            m_paste.reset();
            emit toolChanged();
        });
    });
    emit toolChanged();
}

void ToolBox::followMap()
{
    const Problem& problem = m_context.document.problem();
    const std::optional<Terrain>& terrain = problem.map.terrain;
    const auto isOffered = [&](const Tool& tool) {
        return std::array{true, !problem.hasAgents(), problem.hasAgents(),
                          terrain.has_value()}[std::size_t(tool.description().needs)];
    };
    for (const auto& tool : m_tools)
        m_actionOfTool.at(tool->description().id)->setVisible(isOffered(*tool));
    m_terrainSeparator->setVisible(terrain.has_value());
    // Later, since the tool may be in the middle of the edit that has made it useless.
    if (!isOffered(*m_chosen))
        QTimer::singleShot(0, this, [this, useless = m_chosen] {
            if (m_chosen != useless || m_actionOfTool.at(useless->description().id)->isVisible())
                return;
            useless->release();
            choose("pointer");
        });

    QStringList names;
    for (const GroundClass& kind : terrain ? terrain->profile.cover : std::vector<GroundClass>())
        names << translatedName(kind.name);
    if (m_cover->property("names") != names) {
        m_cover->setProperty("names", names);
        m_cover->clear();
        m_cover->addItems(names);
    }
}

} // namespace pathscope
