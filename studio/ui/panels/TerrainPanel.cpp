#include "grid/ProfileClasses.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/panels/Panels.h"

namespace pathscope {

namespace {

/// A box that follows the style, however that changes.
QCheckBox* makeStyleBox(ViewState& view, const QString& id, const QString& text,
                        const std::function<bool(const SceneStyle&)>& isOn,
                        const std::function<void(SceneStyle&, bool)>& set)
{
    QCheckBox* const box = makeCheckBox(id, text, isOn(view.style()));
    QObject::connect(box, &QCheckBox::toggled, &view, [&view, set](bool isChecked) {
        view.changeStyle([&](SceneStyle& style) { set(style, isChecked); });
    });
    QObject::connect(&view, &ViewState::styleChanged, box,
                     [&view, box, isOn] { box->setChecked(isOn(view.style())); });
    return box;
}

QGridLayout* makeTerrainLayerBoxes(ViewState& view)
{
    auto* const grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const auto add = [grid](QCheckBox* box) {
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
    };
    for (std::size_t index = 0; index < std::size_t(MapLayer::Plugin); ++index) {
        const auto layer = MapLayer(index);
        add(makeStyleBox(
            view, "terrain.layer." + toQt(mapLayerIds[index]), toQt(nameOf(layer)),
            [layer](const SceneStyle& style) { return style.shows(layer); },
            [layer](SceneStyle& style, bool isOn) { style.setShown(layer, isOn); }));
    }
    add(makeStyleBox(view, "terrain.routeOnly", Ui::tr("Route only"), &SceneStyle::isRouteOnly,
                     [](SceneStyle& style, bool isOn) { style.isRouteOnly = isOn; }));
    return grid;
}

class TerrainPanel : public Panel
{
public:
    TerrainPanel(Document& document, ViewState& view)
        : Panel(PanelId::Terrain, "terrain", Ui::tr("Terrain"))
        , m_document(document)
    {
        m_range->setSpecialValueText(Ui::tr("Unlimited"));
        m_profile->setPlaceholderText(Ui::tr("Custom"));
        for (const Profile& profile : readyProfiles())
            m_profile->addItem(translatedName(profile.name));
        QFormLayout* const form = makeForm();
        form->setContentsMargins(12, 8, 12, 8);
        addField(*form, m_profile);
        form->addRow(makeButton("terrain.costs", Ui::tr("Edit the Cost Table…"),
                                [this] { editCostTable(*this, m_document); }));
        form->addRow(makeLabel(Ui::tr("Layers"), "strong"));
        form->addRow(makeTerrainLayerBoxes(view));
        form->addRow(m_credit);
        form->addRow(makeLabel(Ui::tr("Observers"), "strong"));
        for (QWidget* field : std::initializer_list<QWidget*>{m_observer, m_eyeHeight, m_range})
            addField(*form, field);
        m_observer->setPlaceholderText(Ui::tr("Press O to add"));
        setContents(nullptr, scrollable(form));

        connect(m_profile, &QComboBox::activated, this, [this](int index) {
            m_document.editInBackground(
                Ui::tr("Change Profile"), [index](Problem& problem, const Task&) {
                    if (problem.map.terrain)
                        chooseProfile(*problem.map.terrain, readyProfiles()[index]);
                    return Result<>();
                });
        });
        connect(m_credit, &QCheckBox::clicked, this, [this](bool isOn) {
            m_document.edit(Ui::tr("Change Credit"), [isOn](Problem& problem) {
                if (problem.map.terrain)
                    problem.map.terrain->creditsOpenStreetMap = isOn;
            });
        });
        connect(m_observer, &QComboBox::activated, this, [this] { refresh(); });
        for (const QDoubleSpinBox* box : {m_eyeHeight, m_range})
            connect(box, &QDoubleSpinBox::valueChanged, this, [this] { changeObserver(); });
        refreshOn(&m_document, &Document::problemChanged);
        connect(&m_document, &Document::problemChanged, this,
                [this] { setOffered(m_document.problem().map.terrain.has_value()); });
        setOffered(false);
    }

private:
    void changeObserver()
    {
        m_document.edit(Ui::tr("Change Observer"), [this](Problem& problem) {
            const auto index = std::size_t(m_observer->currentIndex());
            if (problem.map.terrain && index < problem.map.terrain->observers.size()) {
                Observer& observer = problem.map.terrain->observers[index];
                observer = {observer.cell, m_eyeHeight->value(),
                            m_range->value() > 0 ? m_range->value() : infiniteCost};
            }
        });
    }

    void refresh() override
    {
        const std::optional<Terrain>& terrain = m_document.problem().map.terrain;
        if (!terrain)
            return;
        const std::vector<Profile>& ready = readyProfiles();
        const auto profile = std::ranges::find_if(
            ready, [&](const Profile& known) { return hasCostsOf(known, terrain->profile); });
        m_profile->setCurrentIndex(profile == ready.end() ? -1 : int(profile - ready.begin()));

        m_credit->setChecked(terrain->creditsOpenStreetMap);

        const int count = int(terrain->observers.size());
        const int chosen = count == m_observer->count() ? m_observer->currentIndex() : count - 1;
        m_observer->clear();
        for (const Observer& observer : terrain->observers)
            m_observer->addItem(toQt(toText(observer.cell)));
        m_observer->setCurrentIndex(chosen);
        const Observer observer = chosen >= 0 ? terrain->observers[chosen] : Observer();
        for (const auto& [box, value] :
             {std::pair{m_eyeHeight, observer.eyeHeight},
              {m_range, std::isinf(observer.range) ? 0 : observer.range}}) {
            const QSignalBlocker blocker(box);
            box->setValue(value);
            box->setEnabled(chosen >= 0);
        }
    }

    Document& m_document;
    QComboBox* m_profile = makeChoice("terrain.profile", Ui::tr("Profile"), {});
    QCheckBox* m_credit = makeCheckBox("terrain.credit", Ui::tr("Credit OpenStreetMap"));
    QComboBox* m_observer = makeChoice("terrain.observer", Ui::tr("Observer"), {});
    QDoubleSpinBox* m_eyeHeight =
        makeNumberBox("terrain.eyeHeight", Ui::tr("Eye height"), 0, 1e5, 2, " m");
    QDoubleSpinBox* m_range = makeNumberBox("terrain.range", Ui::tr("Range"), 0, 1e7, 0, " m");
};

} // namespace

Panel* makeTerrainPanel(Document& document, ViewState& view)
{
    return new TerrainPanel(document, view);
}

} // namespace pathscope
