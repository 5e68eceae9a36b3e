#include "formats/Maze.h"
#include "grid/Edits.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/tools/ToolBox.h"

#include <QClipboard>
#include <QGuiApplication>

namespace pathscope {

namespace {

/// The clipboard gets a text maze. The piece itself, with its weights and terrain, stays here for
/// as long as that text does.
struct Copied
{
    QString text;
    Map piece;
};

Area selectionOrAll(const Studio& studio)
{
    const Area all = studio.document.problem().map.area();
    const Area selected = studio.view.selection().intersected(all);
    return selected.isEmpty() ? all : selected;
}

void copy(Studio& studio, const std::shared_ptr<Copied>& copied)
{
    const auto work = [problem = studio.document.problem(),
                       area = selectionOrAll(studio)](const Task&) mutable {
        for (std::optional<Point>* end : {&problem.start, &problem.goal})
            *end = *end && area.contains(**end) ? *end : std::nullopt;
        reframe(problem, area);
        return Result<Copied>({toQt(mazeText(problem)), problem.map});
    };
    studio.activities.start(Ui::tr("Copy"), work, [copied](const Result<Copied>& result) {
        *copied = *result;
        QGuiApplication::clipboard()->setText(copied->text);
    });
}

void clear(Studio& studio, const QString& name)
{
    studio.document.editInBackground(name, [area = selectionOrAll(studio)](Problem& problem) {
        fillArea(problem, area, Tile::Floor);
    });
}

/// A whole maze, with its start or goal, replaces the map. Anything else is put down by a click.
void paste(Studio& studio, ToolBox& tools, const Copied& copied)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text == copied.text && !text.isEmpty()) {
        tools.paste(copied.piece);
        return;
    }
    const auto read = [text](const Task&) {
        LineReader lines =
            LineReader::ofText(text.toStdString(), Ui::tr("Clipboard").toStdString());
        return readMaze(lines);
    };
    studio.activities.start(Ui::tr("Paste"), read, [&](const Result<Problem>& pasted) {
        const Map& map = studio.document.problem().map;
        if (!pasted->start && !pasted->goal && pasted->map.width() <= map.width()
            && pasted->map.height() <= map.height())
            tools.paste(pasted->map);
        else
            studio.document.editInBackground(Ui::tr("Paste"), [maze = *pasted](Problem& problem) {
                (problem = {maze.map, problem.rules, maze.start, maze.goal}).suggestEnds();
            });
    });
}

} // namespace

void addEditCommands(Studio& studio, ToolBox& tools)
{
    Actions& actions = studio.actions;
    QUndoStack& stack = studio.document.undoStack();
    actions.adopt("edit.undo", {Ui::tr("&Undo"), {}, "arrow-counterclockwise", QKeySequence::Undo},
                  stack.createUndoAction(&studio.window, Ui::tr("&Undo")));
    actions
        .adopt("edit.redo",
               {Ui::tr("&Redo"), {}, "arrow-clockwise", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
               stack.createRedoAction(&studio.window, Ui::tr("&Redo")))
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    const auto copied = std::make_shared<Copied>();
    actions.add("edit.cut", {Ui::tr("Cu&t"), {}, "scissors", QKeySequence::Cut}, [&studio, copied] {
        copy(studio, copied);
        clear(studio, Ui::tr("Cut"));
    });
    actions.add("edit.copy", {Ui::tr("&Copy"), {}, "files", QKeySequence::Copy},
                [&studio, copied] { copy(studio, copied); });
    actions.add("edit.paste", {Ui::tr("&Paste"), {}, "clipboard", QKeySequence::Paste},
                [&, copied] { paste(studio, tools, *copied); });
    actions.add("edit.selectAll", {Ui::tr("Select &All"), {}, {}, QKeySequence::SelectAll},
                [&studio] { studio.view.select(studio.document.problem().map.area()); });
    actions.add("edit.clear",
                {Ui::tr("C&lear"),
                 Ui::tr("Clear the walls and weights of the selection, or of the whole map"),
                 {},
                 QKeySequence::Delete},
                [&studio] { clear(studio, Ui::tr("Clear")); });

    actions.add("map.resize", {Ui::tr("Re&size…")}, [&studio] { askResize(studio); });
    actions.add("map.crop", {Ui::tr("&Crop to the Selection"), {}, "crop"}, [&studio] {
        studio.document.editInBackground(
            Ui::tr("Crop"),
            [area = selectionOrAll(studio)](Problem& problem) { reframe(problem, area); });
        studio.view.select({});
    });
    actions.add("map.invert",
                {Ui::tr("&Invert"), Ui::tr("Swap walls and floor"), {}, Qt::CTRL | Qt::Key_I},
                [&studio] { studio.document.editInBackground(Ui::tr("Invert"), invertWalls); });
    actions.add("map.flood",
                {Ui::tr("Remove the &Goal"), Ui::tr("Without a goal, a search floods the map")},
                [&studio] {
                    studio.document.edit(Ui::tr("Remove Marker"),
                                         [](Problem& problem) { problem.goal.reset(); });
                });
    actions.add("map.costs", {Ui::tr("Cost &Table…")}, [&studio] { editCostTable(studio); });

    const auto enable = [&studio] {
        studio.actions["map.crop"]->setEnabled(!studio.view.selection().isEmpty());
        for (const char* id : {"map.costs", "import.features", "import.classes"})
            studio.actions[id]->setEnabled(studio.document.problem().map.terrain.has_value());
    };
    QObject::connect(&studio.view, &ViewState::pointerChanged, &studio, enable);
    QObject::connect(&studio.document, &Document::problemChanged, &studio, enable);
}

} // namespace pathscope
