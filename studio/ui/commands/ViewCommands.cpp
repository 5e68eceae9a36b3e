#include "ui/Appearance.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"
#include "ui/dialogs/Dialogs.h"

#include <QActionGroup>
#include <QSettings>

namespace pathscope {

namespace {

/// A submenu of which one entry is chosen. Each entry's id is the menu's, a dot and its own.
void addChoiceMenu(Studio& studio, const QString& id, const Actions::Look& look,
                   const QList<std::pair<QString, QString>>& entries, const QString& chosen,
                   const std::function<void(int index)>& choose)
{
    auto* const menu = new QMenu(&studio.window);
    studio.actions.adopt(id, look, menu->menuAction());
    auto* const group = new QActionGroup(menu);
    for (int index = 0; index < entries.size(); ++index) {
        menu->addAction(group->addAction(
            studio.actions.addToggle(id + '.' + entries[index].first, {entries[index].second},
                                     entries[index].first == chosen, [choose, index](bool isOn) {
                                         if (isOn)
                                             choose(index);
                                     })));
    }
}

void addThemeMenu(Studio& studio)
{
    const auto use = [&studio](const Theme& theme) {
        applyAppearance(theme);
        studio.view.changeStyle([&](SceneStyle& style) { style.theme = &theme; });
    };
    const Theme* const saved = findTheme(QSettings().value("theme").toString().toStdString());
    use(saved ? *saved : themes().front());
    addChoiceMenu(studio, "theme", {Ui::tr("&Theme")},
                  {{"light", Ui::tr("Light")},
                   {"dark", Ui::tr("Dark")},
                   {"fornax", Ui::tr("Like Fornax")},
                   {"print", Ui::tr("Print, in grey")}},
                  studio.view.style().theme->id, [use](int index) {
                      QSettings().setValue("theme", themes()[index].id);
                      use(themes()[index]);
                  });
}

} // namespace

void addViewCommands(Studio& studio)
{
    Actions& actions = studio.actions;
    ViewState& view = studio.view;
    addThemeMenu(studio);

    QList<std::pair<QString, QString>> heatMaps;
    for (std::size_t heat = 0; heat < heatMapIds.size(); ++heat)
        heatMaps.emplace_back(toQt(heatMapIds[heat]), toQt(nameOf(HeatMap(heat))));
    addChoiceMenu(
        studio, "heat",
        {Ui::tr("&Heat Map"), Ui::tr("Colour the closed cells by a value"), "thermometer-half"},
        heatMaps, "none", [&view](int index) {
            view.changeStyle([index](SceneStyle& style) { style.heatMap = HeatMap(index); });
        });
    for (int heat = 0; heat < heatMaps.size(); ++heat)
        actions["heat." + heatMaps[heat].first]->setShortcut(Qt::Key(Qt::Key_1 + heat));

    auto* const layers = new QMenu(&studio.window);
    actions.adopt("layers", {Ui::tr("&Layers"), {}, "layers"}, layers->menuAction());
    for (std::size_t layer = 0; layer < mapLayerIds.size(); ++layer) {
        layers->addAction(actions.addToggle(
            "layer." + toQt(mapLayerIds[layer]), {toQt(nameOf(MapLayer(layer)))}, true,
            [&view, layer](bool isOn) {
                view.changeStyle([=](SceneStyle& style) { style.setShown(MapLayer(layer), isOn); });
            }));
    }
    actions.addToggle(
        "view.labels",
        {Ui::tr("Cell La&bels"), Ui::tr("Write f, g and h in the cells when zoomed in"), "123"},
        view.style().labels, [&view](bool isOn) {
            view.changeStyle([isOn](SceneStyle& style) { style.labels = isOn; });
        });
    actions.addToggle("view.arrows",
                      {Ui::tr("Parent &Arrows"),
                       Ui::tr("Point to each cell's parent when zoomed in"), "arrow-up-left"},
                      view.style().arrows, [&view](bool isOn) {
                          view.changeStyle([isOn](SceneStyle& style) { style.arrows = isOn; });
                      });

    QObject::connect(&view, &ViewState::styleChanged, layers, [&] {
        const SceneStyle style = view.style();
        actions["heat." + toQt(heatMapIds[std::size_t(style.heatMap)])]->setChecked(true);
        for (std::size_t layer = 0; layer < mapLayerIds.size(); ++layer)
            actions["layer." + toQt(mapLayerIds[layer])]->setChecked(style.shows(MapLayer(layer)));
        actions["view.labels"]->setChecked(style.labels);
        actions["view.arrows"]->setChecked(style.arrows);
    });

    const QList<std::pair<QString, QString>> languages{{"", Ui::tr("As the System")},
                                                       {"en", "English"},
                                                       {"de", "Deutsch (maschinell übersetzt)"},
                                                       {"zh_CN", "简体中文（机器翻译）"}};
    addChoiceMenu(studio, "language", {Ui::tr("Lan&guage")}, languages,
                  QSettings().value("language").toString(), [&studio, languages](int index) {
                      QSettings().setValue("language", languages[index].first);
                      studio.notices.inform(
                          Ui::tr("The language changes when Pathscope next starts."));
                  });
    actions.add("help.contents",
                {Ui::tr("&Algorithms and Keys"), {}, "question-circle", Qt::Key_F1},
                [&studio] { showHelp(studio); });
    actions.add("help.about", {Ui::tr("A&bout Pathscope")}, [&studio] { showAbout(studio); });
}

} // namespace pathscope
