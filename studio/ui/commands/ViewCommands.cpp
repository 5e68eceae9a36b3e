#include "ui/commands/ViewCommands.h"

#include "ui/Appearance.h"
#include "ui/Words.h"
#include "ui/canvas/CanvasArea.h"
#include "ui/dialogs/Dialogs.h"

#include <QActionGroup>
#include <QSettings>

namespace pathscope {

namespace {

/// A submenu of which one entry is chosen. Each entry's id is the menu's, a dot and its own.
QMenu* addChoiceMenu(Actions& actions, const QString& id, const Actions::Face& face,
                     const QList<std::pair<QString, QString>>& entries, const QString& chosen,
                     const std::function<void(int index)>& choose)
{
    QMenu* const menu = actions.addMenu(id, face);
    auto* const group = new QActionGroup(menu);
    for (int index = 0; index < entries.size(); ++index) {
        menu->addAction(group->addAction(
            actions.addToggle(id + '.' + entries[index].first, {entries[index].second},
                              entries[index].first == chosen, [choose, index](bool isOn) {
                                  if (isOn)
                                      choose(index);
                              })));
    }
    return menu;
}

void useTheme(ViewState& view, const Theme& theme)
{
    applyAppearance(theme);
    view.changeStyle([&](SceneStyle& style) { style.theme = &theme; });
}

QAction* addThemeMenu(Actions& actions, ViewState& view)
{
    QList<std::pair<QString, QString>> entries;
    for (const Theme& theme : themes())
        entries.emplace_back(theme.id, themeName(theme));
    const auto choose = [&view](int index) {
        QSettings().setValue("theme", themes()[index].id);
        useTheme(view, themes()[index]);
    };
    return addChoiceMenu(actions, "theme", {Ui::tr("&Theme")}, entries, view.style().theme->id,
                         choose)
        ->menuAction();
}

void chooseHeat(ViewState& view, std::string_view id)
{
    view.changeStyle([id](SceneStyle& style) { style.chooseHeat(id); });
}

/// They follow the heat maps that every run has.
void listFieldHeatMaps(QMenu& menu, ViewState& view)
{
    qDeleteAll(menu.actions().mid(heatMapIds.size()));
    const std::vector<std::string> ids =
        view.plans().isOnShow() ? std::vector<std::string>() : view.fieldHeatIds();
    if (!ids.empty())
        menu.addSeparator();
    for (const std::string& id : ids) {
        QAction* const action = menu.addAction(menuText(toQt(nameOfHeat(id)).simplified().left(60)),
                                               &menu, [&view, id] { chooseHeat(view, id); });
        action->setObjectName("heat." + toQt(id));
        action->setActionGroup(menu.actions().front()->actionGroup());
        action->setCheckable(true);
        action->setChecked(id == view.style().heatId());
    }
}

QAction* addHeatMenu(Actions& actions, ViewState& view)
{
    QList<std::pair<QString, QString>> entries;
    for (const std::string_view id : heatMapIds)
        entries.emplace_back(toQt(id), toQt(nameOfHeat(id)));
    QMenu* const menu = addChoiceMenu(
        actions, "heat",
        {Ui::tr("&Heat Map"), Ui::tr("Colour the cells by a value"), "thermometer-half"}, entries,
        "none", [&view](int index) { chooseHeat(view, heatMapIds[index]); });
    for (int heat = 0; heat < entries.size(); ++heat)
        menu->actions().at(heat)->setShortcut(Qt::Key(Qt::Key_1 + heat));
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [&view, menu] { listFieldHeatMaps(*menu, view); });
    QObject::connect(&view, &ViewState::styleChanged, menu, [&view, menu] {
        for (int heat = 0; heat < int(heatMapIds.size()); ++heat) {
            menu->actions().at(heat)->setChecked(HeatMap(heat) == view.style().heatMap);
            menu->actions().at(heat)->setVisible(
                heat == 0 || isOfPlans(HeatMap(heat)) == view.plans().isOnShow());
        }
    });
    for (int heat = 0; heat < entries.size(); ++heat)
        menu->actions().at(heat)->setVisible(!isOfPlans(HeatMap(heat)));
    return menu->menuAction();
}

/// A switch that follows the style, however that changes.
QAction* addStyleToggle(Actions& actions, ViewState& view, const QString& id,
                        const Actions::Face& face,
                        const std::function<bool(const SceneStyle&)>& isOn,
                        const std::function<void(SceneStyle&, bool)>& set)
{
    QAction* const action = actions.addToggle(id, face, isOn(view.style()), [&view, set](bool on) {
        view.changeStyle([&](SceneStyle& style) { set(style, on); });
    });
    QObject::connect(&view, &ViewState::styleChanged, action,
                     [&view, action, isOn] { action->setChecked(isOn(view.style())); });
    return action;
}

QAction* addLayerMenu(Actions& actions, const Document& document, ViewState& view)
{
    QMenu* const menu = actions.addMenu("layers", {Ui::tr("&Layers"), {}, "layers"});
    for (std::size_t index = 0; index < mapLayerIds.size(); ++index) {
        const auto layer = MapLayer(index);
        menu->addAction(addStyleToggle(
            actions, view, "layer." + toQt(mapLayerIds[index]), {toQt(nameOf(layer))},
            [layer](const SceneStyle& style) { return style.shows(layer); },
            [layer](SceneStyle& style, bool isOn) { style.setShown(layer, isOn); }));
    }
    const auto offer = [&document, &view, menu] {
        const Problem& problem = document.problemOf(document.runs().active());
        for (int index = 0; QAction * action : menu->actions()) {
            const auto layer = MapLayer(index++);
            action->setVisible(layer == MapLayer::Plugin ? !view.layerNames().empty()
                                                         : appliesTo(layer, problem));
        }
        menu->menuAction()->setVisible(std::ranges::any_of(menu->actions(), &QAction::isVisible));
    };
    QObject::connect(&document, &Document::problemChanged, menu, offer);
    QObject::connect(&view.plans(), &PlanClock::showChanged, menu, offer);
    for (const auto signal : {&RunList::changed, &RunList::analysisChanged})
        QObject::connect(&document.runs(), signal, menu, offer);
    return menu->menuAction();
}

QAction* addLanguageMenu(Actions& actions, Notices& notices)
{
    const QList<std::pair<QString, QString>> languages{{"", Ui::tr("As the System")},
                                                       {"en", "English"},
                                                       {"de", "Deutsch (maschinell übersetzt)"},
                                                       {"zh_CN", "简体中文（机器翻译）"}};
    const auto choose = [&notices, languages](int index) {
        QSettings().setValue("language", languages[index].first);
        notices.inform(Ui::tr("The language changes when Pathscope next starts."));
    };
    return addChoiceMenu(actions, "language", {Ui::tr("Lan&guage")}, languages,
                         QSettings().value("language").toString(), choose)
        ->menuAction();
}

} // namespace

void useSavedTheme(ViewState& view)
{
    const Theme* const saved = findTheme(QSettings().value("theme").toString().toStdString());
    useTheme(view, saved ? *saved : themes().front());
}

ViewCommands::ViewCommands(Actions& actions, const Document& document, ViewState& view,
                           CanvasArea& canvases, Notices& notices)
{
    zoomIn = actions.add("view.zoomIn", {Ui::tr("Zoom &In"), {}, "zoom-in", Qt::Key_Plus},
                         [&canvases] { canvases.zoomBy(1.5); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus});
    zoomOut = actions.add("view.zoomOut", {Ui::tr("Zoom &Out"), {}, "zoom-out", Qt::Key_Minus},
                          [&canvases] { canvases.zoomBy(1 / 1.5); });
    zoomOut->setShortcuts({Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus});
    fit = actions.add("view.fit", {Ui::tr("&Fit the Map"), {}, "arrows-fullscreen", Qt::Key_0},
                      [&view] { view.setZoom({}); });
    heatMaps = addHeatMenu(actions, view);
    labels = addStyleToggle(
        actions, view, "view.labels",
        {Ui::tr("Cell La&bels"), Ui::tr("Write f, g and h in the cells when zoomed in"), "123"},
        &SceneStyle::labels, [](SceneStyle& style, bool isOn) { style.labels = isOn; });
    arrows = addStyleToggle(actions, view, "view.arrows",
                            {Ui::tr("Parent &Arrows"),
                             Ui::tr("Point to each cell's parent when zoomed in"), "arrow-up-left"},
                            &SceneStyle::arrows,
                            [](SceneStyle& style, bool isOn) { style.arrows = isOn; });
    routeOnly = addStyleToggle(
        actions, view, "view.routeOnly",
        {Ui::tr("&Route Only"), Ui::tr("Show the map and the path, without the search")},
        &SceneStyle::isRouteOnly, [](SceneStyle& style, bool isOn) { style.isRouteOnly = isOn; });
    layers = addLayerMenu(actions, document, view);
    themes = addThemeMenu(actions, view);
    languages = addLanguageMenu(actions, notices);
}

HelpCommands::HelpCommands(Actions& actions, const AlgorithmLibrary& library)
{
    contents = actions.add("help.contents",
                           {Ui::tr("&Algorithms and Keys"), {}, "question-circle", Qt::Key_F1},
                           [&] { showHelp(actions.window(), actions.all(), library); });
    about = actions.add("help.about", {Ui::tr("A&bout Pathscope")},
                        [&] { showAbout(actions.window()); });
}

} // namespace pathscope
