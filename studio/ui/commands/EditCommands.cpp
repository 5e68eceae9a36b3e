#include "ui/commands/EditCommands.h"

#include "base/Strings.h"
#include "formats/Maze.h"
#include "formats/Opened.h"
#include "grid/Edits.h"
#include "grid/Scheduling.h"
#include "ui/Notices.h"
#include "ui/Words.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/dialogs/PlacesDialog.h"
#include "ui/tools/ToolBox.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace pathscope {

namespace {

/// The clipboard gets a text maze. The piece itself, with its weights and terrain, stays here for
/// as long as that text does.
struct Copied
{
    QString text;
    Map piece;
};

Area selectionOrAll(const Document& document, const ViewState& view)
{
    const Area all = document.problem().map.area();
    const Area selected = view.selection().intersected(all);
    return selected.isEmpty() ? all : selected;
}

void copyArea(const Document& document, std::optional<int> time, const ViewState& view,
              Activities& activities, const std::shared_ptr<Copied>& copied)
{
    const auto work = [problem = document.problem(), time,
                       area = selectionOrAll(document, view)](const Task&) mutable {
        problem.map = mapAt(problem, time);
        for (std::optional<Point>* end : {&problem.start, &problem.goal})
            *end = *end && area.contains(**end) ? *end : std::nullopt;
        reframe(problem, area);
        return Result<Copied>({toQt(weightedMazeText(problem)), problem.map});
    };
    activities.start(Ui::tr("Copy"), work, [copied](const Result<Copied>& result) {
        *copied = *result;
        QGuiApplication::clipboard()->setText(copied->text);
    });
}

void clearArea(Document& document, std::optional<int> time, const ViewState& view,
               const QString& name)
{
    const auto clear = [area = selectionOrAll(document, view)](Problem& problem) {
        fillArea(problem, area, Tile::Floor);
    };
    document.editInBackground(name, [time, clear](Problem& problem, const Task&) {
        return editTiles(problem, time, clear);
    });
}

/// A whole maze, with its start or goal, replaces the map as if it were opened. Anything else is
/// put down by a click.
void pasteMaze(const Opened& pasted, Document& document, ToolBox& tools, Notices& notices)
{
    const Map& map = document.problem().map;
    const Problem& maze = pasted.problem;
    Notes notes = pasted.notices;
    if (!maze.start && !maze.goal && maze.map.width() <= map.width()
        && maze.map.height() <= map.height()) {
        tools.paste(maze.map);
        notes.push_back(Ui::tr("it has no start or goal, so click where it should go on this map, "
                               "or press Esc")
                            .toStdString());
    } else {
        document.editInBackground(Ui::tr("Paste"),
                                  [maze](Problem& problem) { (problem = maze).suggestEnds(); });
    }
    if (!notes.empty())
        notices.inform(Ui::tr("Clipboard") + ": " + toQt(joined(notes, "; ")));
}

void pasteText(Document& document, Activities& activities, ToolBox& tools, Notices& notices,
               const Copied& copied)
{
    emit notices.outdated();
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    const QString text = clipboard.text();
    if (text.isEmpty()) {
        const QMimeData* const content = clipboard.mimeData();
        notices.complain(content && content->hasImage()
                             ? Ui::tr("The clipboard holds a picture, but only text can be pasted. "
                                      "Save the picture as a file, and open that.")
                             : Ui::tr("The clipboard holds no text."));
        return;
    }
    if (text == copied.text) {
        tools.paste(copied.piece);
        return;
    }
    const auto read = [text](const Task&) {
        LineReader lines =
            LineReader::ofText(text.toStdString(), Ui::tr("Clipboard").toStdString());
        Notes notes;
        return readMaze(lines, {}, notes).map([&](Problem maze) {
            return Opened{{std::move(maze)}, notes};
        });
    };
    activities.start(Ui::tr("Paste"), read, [&](const Result<Opened>& pasted) {
        pasteMaze(*pasted, document, tools, notices);
    });
}

void placeByCoordinates(QWidget& window, Document& document, ViewState& view)
{
    const auto places = askPlaces(window, document.problem());
    if (!places)
        return;
    document.edit(Ui::tr("Place by Coordinates"), [&](Problem& problem) {
        // An edit in the background may have changed the map while the dialog was open.
        const auto fits = [&](std::optional<Point> cell) {
            return cell && problem.map.contains(*cell);
        };
        problem.start = fits(places->start) ? places->start : problem.start;
        problem.goal = fits(places->goal) ? places->goal : problem.goal;
        if (fits(places->newObserver) && problem.map.terrain)
            problem.map.terrain->observers.push_back({places->newObserver.value()});
    });
    for (const std::optional<Point>& cell : {places->newObserver, places->goal, places->start}) {
        if (cell)
            emit view.revealed(*cell);
    }
}

} // namespace

EditCommands::EditCommands(Actions& actions, Document& document, const Playback& playback,
                           ViewState& view, ToolBox& tools, Activities& activities,
                           Notices& notices)
{
    QUndoStack& stack = document.undoStack();
    undo = actions.adopt("edit.undo",
                         {Ui::tr("&Undo"), {}, "arrow-counterclockwise", QKeySequence::Undo},
                         stack.createUndoAction(&actions.window(), Ui::tr("&Undo")));
    redo = actions.adopt("edit.redo",
                         {Ui::tr("&Redo"), {}, "arrow-clockwise", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                         stack.createRedoAction(&actions.window(), Ui::tr("&Redo")));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    const auto copied = std::make_shared<Copied>();
    cut = actions.add("edit.cut", {Ui::tr("Cu&t"), {}, "scissors", QKeySequence::Cut}, [&, copied] {
        copyArea(document, playback.editTime(), view, activities, copied);
        clearArea(document, playback.editTime(), view, Ui::tr("Cut"));
    });
    copy =
        actions.add("edit.copy", {Ui::tr("&Copy"), {}, "files", QKeySequence::Copy}, [&, copied] {
            copyArea(document, playback.editTime(), view, activities, copied);
        });
    paste = actions.add("edit.paste", {Ui::tr("&Paste"), {}, "clipboard", QKeySequence::Paste},
                        [&, copied] { pasteText(document, activities, tools, notices, *copied); });
    selectAll =
        actions.add("edit.selectAll", {Ui::tr("Select &All"), {}, {}, QKeySequence::SelectAll},
                    [&] { view.select(document.problem().map.area()); });
    clear =
        actions.add("edit.clear",
                    {Ui::tr("C&lear"),
                     Ui::tr("Clear the walls and weights of the selection, or of the whole map"),
                     {},
                     QKeySequence::Delete},
                    [&] { clearArea(document, playback.editTime(), view, Ui::tr("Clear")); });
}

MapCommands::MapCommands(Actions& actions, Document& document, ViewState& view)
{
    resize = actions.add("map.resize", {Ui::tr("Re&size…")}, [&] {
        if (const auto area = askResize(actions.window(), document.problem().map))
            document.editInBackground(Ui::tr("Resize"),
                                      [area](Problem& problem) { reframe(problem, *area); });
    });
    crop = actions.add("map.crop", {Ui::tr("&Crop to the Selection"), {}, "crop"}, [&] {
        document.editInBackground(
            Ui::tr("Crop"),
            [area = selectionOrAll(document, view)](Problem& problem) { reframe(problem, area); });
        view.select({});
    });
    invert = actions.add(
        "map.invert", {Ui::tr("&Invert"), Ui::tr("Swap walls and floor"), {}, Qt::CTRL | Qt::Key_I},
        [&] { document.editInBackground(Ui::tr("Invert"), invertWalls); });
    places = actions.add("map.places",
                         {Ui::tr("&Place by Coordinates…"),
                          Ui::tr("Type or paste where the start and the goal are")},
                         [&] { placeByCoordinates(actions.window(), document, view); });
    flood = actions.add(
        "map.flood",
        {Ui::tr("Remove the &Goal"), Ui::tr("Without a goal, a search floods the map")}, [&] {
            document.edit(Ui::tr("Remove Marker"), [](Problem& problem) { problem.goal.reset(); });
        });
    costs = actions.add("map.costs", {Ui::tr("Cost &Table…")},
                        [&] { editCostTable(actions.window(), document); });

    QObject::connect(&view, &ViewState::pointerChanged, crop,
                     [&view, action = crop] { action->setEnabled(!view.selection().isEmpty()); });
    QObject::connect(&document, &Document::problemChanged, costs, [&document, *this] {
        costs->setVisible(document.problem().map.terrain.has_value());
        for (QAction* action : {places, flood})
            action->setVisible(!document.problem().hasAgents());
    });
}

} // namespace pathscope
