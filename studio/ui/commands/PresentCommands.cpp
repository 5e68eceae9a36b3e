#include "ui/commands/PresentCommands.h"

#include "ui/Words.h"
#include "ui/presentation/Presentation.h"

#include <QScreen>

namespace pathscope {

namespace {

/// The window's commands whose keys also work in a presentation. None of them edits or asks.
bool suitsAnAudience(const QAction& action)
{
    static const QStringList ids{
        "play.first",    "play.last",           "play.previousBookmark", "play.nextBookmark",
        "view.fit",      "view.rulers",         "compare.next",          "walk.previousMove",
        "walk.nextMove", "walk.previousReplan", "walk.nextReplan"};
    return ids.contains(action.objectName()) || action.objectName().startsWith("heat.");
}

} // namespace

PresentCommands::PresentCommands(Actions& actions, Document& document, Playback& playback,
                                 ViewState& view, ToolBox& tools, const AlgorithmLibrary& library)
{
    const auto begin = [&] {
        QWidget& window = actions.window();
        auto* stage = window.findChild<Presentation*>();
        if (!stage || stage->isHidden()) {
            stage = new Presentation(window, document, playback, view, tools, library);
            for (QAction* action : actions.all()) {
                if (suitsAnAudience(*action))
                    stage->addAction(action);
            }
            stage->setGeometry(window.screen()->geometry());
            stage->showFullScreen();
        }
        stage->activateWindow();
        stage->setFocus();
    };
    present = actions.add("view.present",
                          {Ui::tr("Pr&esent"),
                           Ui::tr("Show the search to an audience, on the whole screen"), "easel",
                           Qt::Key_F11},
                          begin);
    rulers = actions.addToggle(
        "view.rulers",
        {Ui::tr("&Rulers"), Ui::tr("Number the columns and rows"), "rulers", Qt::CTRL | Qt::Key_R},
        view.showsRulers(), [&view](bool isOn) { view.setShowsRulers(isOn); });
    QObject::connect(&view, &ViewState::styleChanged, rulers,
                     [&view, action = rulers] { action->setChecked(view.showsRulers()); });
}

} // namespace pathscope
