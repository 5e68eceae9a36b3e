#include "ui/commands/Commands.h"

#include "ui/widgets/Widgets.h"

#include <QMenuBar>

namespace pathscope {

void Commands::fillMenus(QMenuBar& bar) const
{
    fill(*bar.addMenu(Ui::tr("&File")),
         {creating.newMap, creating.generate, opening.open, opening.recent, opening.examples,
          opening.import, nullptr, saving.save, saving.saveAs, nullptr, exporting.video,
          exporting.figure, exporting.data, nullptr, quit});
    fill(*bar.addMenu(Ui::tr("&Edit")),
         {edit.undo, edit.redo, nullptr, edit.cut, edit.copy, edit.paste, edit.clear,
          edit.selectAll, nullptr, exporting.copyPicture});
    fill(*bar.addMenu(Ui::tr("&Map")),
         {tools, nullptr, map.places, map.flood, nullptr, agents.set, agents.remove, nullptr,
          map.resize, map.crop, map.invert, nullptr, map.costs});
    fill(*bar.addMenu(Ui::tr("&Algorithm")),
         {plugins.choose, search.run, search.stop, search.live, nullptr, stress.findCase, nullptr,
          plugins.load, plugins.addProgram, plugins.create, plugins.interpreter, plugins.manage});
    fill(*bar.addMenu(Ui::tr("&Timeline")), {agents.showPlan,
                                             agents.showSearch,
                                             nullptr,
                                             timeline.play,
                                             timeline.reverse,
                                             timeline.faster,
                                             timeline.slower,
                                             walk.byMoves,
                                             nullptr,
                                             timeline.previous,
                                             timeline.next,
                                             timeline.previousEvent,
                                             timeline.nextEvent,
                                             timeline.first,
                                             timeline.last,
                                             timeline.goTo,
                                             nullptr,
                                             walk.previousMove,
                                             walk.nextMove,
                                             walk.previousReplan,
                                             walk.nextReplan,
                                             walk.unschedule,
                                             nullptr,
                                             timeline.bookmark,
                                             timeline.nameBookmark,
                                             timeline.previousBookmark,
                                             timeline.nextBookmark,
                                             timeline.breakAtCell});
    fill(*bar.addMenu(Ui::tr("&Compare")),
         {compare.with, opening.addRun, compare.keep, compare.rename, compare.next, compare.remove,
          nullptr, compare.difference, compare.align, compare.divergence, nullptr, benchmark.create,
          benchmark.cancel, benchmark.exportResults});
    fill(*bar.addMenu(Ui::tr("&View")),
         {view.zoomIn, view.zoomOut, view.fit, agents.follow, agents.deselect, nullptr,
          view.heatMaps, view.labels, view.arrows, view.routeOnly, presenting.rulers, view.layers,
          nullptr, presenting.present, nullptr, panels, view.themes, view.languages});
    fill(*bar.addMenu(Ui::tr("&Help")), {help.contents, help.about});
}

void Commands::fillToolBar(QToolBar& bar) const
{
    fill(bar, {creating.newMap, creating.generate, opening.open, saving.save, nullptr, edit.undo,
               edit.redo, nullptr});
    bar.addWidget(plugins.chooser);
    bar.addWidget(makeToolButton(search.run, true));
    bar.addAction(search.stop);
    bar.addWidget(makeToolButton(search.live, true));
    bar.addSeparator();
    bar.addWidget(makeToolButton(view.heatMaps));
    fill(bar, {view.labels, view.arrows, view.fit, nullptr, presenting.present, exporting.video,
               exporting.figure});
}

} // namespace pathscope
