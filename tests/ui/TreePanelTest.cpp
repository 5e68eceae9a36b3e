#include "support/WindowDriver.h"
#include "ui/tree/TreeView.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QWheelEvent>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// The sample maze, searched, with the tree open.
struct TreeDriver : WindowDriver
{
    TreeDriver()
    {
        open({sourcePath("resources/samples/maze.maze")});
        press(Qt::Key_T, Qt::ControlModifier);
    }

    const SearchTree& tree() { return view.tree(); }
    const SearchState& state() { return track().moment()->state; }
    QPoint pixelOfItem(SearchTree::Index index)
    {
        return view.viewport().pixelOf(tree(), index).toPoint();
    }
    QPoint pixelOfNode(Node node) { return pixelOfItem(tree().find({node})); }
    Node inspected() { return studio().view.inspectedNode(state()); }

    void click(Node node, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&view, Qt::LeftButton, modifiers, pixelOfNode(node));
        settle();
    }

    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        view.setFocus();
        QTest::keyClick(&view, key, modifiers);
        settle();
    }

    void seekTo(std::uint64_t iteration)
    {
        studio().playback.seekTo(iteration);
        settle();
    }

    void turnWheel(QPoint at, int notches, Qt::KeyboardModifiers modifiers = {})
    {
        QWheelEvent wheel(at, at, {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        settle();
    }

    /// The node that an iteration expands.
    Node nodeOf(std::uint64_t iteration)
    {
        const EventLog& log = track().run()->log();
        return log[log.find(kinds::expanding, iteration - 1)].node();
    }

    TreeView& view = find<TreeView>("treeView");
};

} // namespace

class TreePanelTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void itIsTiedToTheClockAndTheMap()
    {
        TreeDriver driver;
        QVERIFY(driver.view.width() >= 300);
        const Node node = driver.nodeOf(20);
        const Point cell = driver.state().geometry().pointOf(node);
        driver.seekTo(20);
        QCOMPARE(driver.tree().nodeCount(), 20U + driver.state().frontierSize());
        QCOMPARE(driver.tree()[driver.tree().current()].node, node);
        driver.seekTo(40);
        driver.click(node);
        QVERIFY(driver.studio().view.pinnedCell() == cell);
        QVERIFY(
            driver.view.accessibleDescription().startsWith(QString::fromStdString(toText(cell))));

        QTest::mouseDClick(&driver.view, Qt::LeftButton, {}, driver.pixelOfNode(node));
        driver.settle();
        QCOMPARE(driver.studio().playback.iteration(), 20U);
        driver.type(Qt::Key_Return, Qt::ShiftModifier);
        const Event event = driver.track().run()->log()[driver.state().position() - 1];
        QVERIFY(event.kind() == EventKind::Generate && event.node() == node);
        driver.type(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(driver.studio().playback.iteration(), 20U);

        driver.seekTo(1000);
        driver.turnWheel(driver.pixelOfItem(0), 20);
        const Node goal = driver.state().geometry().cellAt(*driver.problem().goal);
        QVERIFY(!driver.view.rect().contains(driver.pixelOfNode(goal)));
        driver.drag({*driver.problem().goal});
        QCOMPARE(driver.view.marked().node, goal);
        QVERIFY(driver.view.rect().contains(driver.pixelOfNode(goal)));
    }

    void zoomingKeepsThePlaceAndLeadsBackToTheWhole()
    {
        TreeDriver driver;
        const TreeViewport whole = driver.view.viewport();
        const double mapScale = driver.canvas().viewport().scale;
        const QPoint at = driver.pixelOfItem(100);
        driver.turnWheel(at, 3, Qt::ControlModifier);
        QCOMPARE(driver.view.viewport().scale.x(), whole.scale.x());
        QVERIFY(driver.view.viewport().scale.y() > 2 * whole.scale.y());
        QVERIFY((driver.pixelOfItem(100) - at).manhattanLength() <= 3);
        driver.type(Qt::Key_Plus);
        QVERIFY(driver.view.viewport().scale.x() > whole.scale.x());
        QCOMPARE(driver.canvas().viewport().scale, mapScale);
        driver.turnWheel(at, -10);
        QVERIFY(driver.view.viewport() == whole);

        driver.type(Qt::Key_N);
        for (const int iteration : {5, 200, 90}) {
            driver.seekTo(iteration);
            const QPoint current = driver.pixelOfItem(driver.tree().current());
            QVERIFY(driver.view.viewport().scale.y() > 30 && driver.view.rect().contains(current));
        }
        driver.type(Qt::Key_Down, Qt::AltModifier | Qt::ShiftModifier);
        QVERIFY(!driver.action("tree.follow").isChecked());
    }

    void theKeyboardWalksAndFolds()
    {
        TreeDriver driver;
        driver.seekTo(50);
        const std::size_t count = driver.tree().nodeCount();
        driver.type(Qt::Key_Up);
        QCOMPARE(driver.inspected(), driver.nodeOf(50));
        driver.type(Qt::Key_Up);
        QCOMPARE(driver.inspected(), driver.state().known(driver.nodeOf(50))->record.parent);
        driver.type(Qt::Key_Left);
        QCOMPARE(driver.studio().playback.iteration(), 49U);
        driver.type(Qt::Key_Right);

        driver.click(driver.tree()[0].node);
        driver.type(Qt::Key_Return);
        QCOMPARE(driver.tree()[0].hiddenCount, count - 1);
        driver.click(driver.tree()[0].node, Qt::ControlModifier);
        QCOMPARE(driver.tree()[0].hiddenCount, 0U);
        driver.type(Qt::Key_Slash);
        QVERIFY(driver.tree().items().size() < count);
        QCOMPARE(driver.tree()[driver.tree().current()].node, driver.nodeOf(50));
        driver.type(Qt::Key_Asterisk);
        QVERIFY(std::ranges::none_of(driver.tree().items(), &SearchTree::Item::hiddenCount));
    }

    void aRunWithoutPlacesBringsItForwardAndIntoExports()
    {
        WindowDriver driver;
        driver.open({sourcePath("resources/samples/maze.maze")});
        const auto& view = driver.find<TreeView>("treeView");
        const QSize map = driver.canvas().size();
        QVERIFY(!view.isVisible());
        driver.document().runs().choose(algorithmOf(testPlugin("tiles")));
        driver.settle();
        QVERIFY(view.isVisible() && view.width() >= map.width());
        QVERIFY(view.height() > 2 * driver.canvas().height());
        QCOMPARE(view.tree().nodeCount(), 13U);
        bool isTicked = false;
        driver.onDialog([&](QDialog& dialog) {
            isTicked = driver.find<QCheckBox>("tree", &dialog).isChecked();
            dialog.reject();
        });
        driver.trigger("export.figure");
        QVERIFY(isTicked);

        driver.chooseAlgorithm("astar");
        QVERIFY(!view.isVisible());
        QCOMPARE(driver.canvas().size(), map);
    }

    void aTraceWithoutPlacesHasNoSizeInCells()
    {
        WindowDriver driver;
        const QLabel& size = driver.find<QLabel>("status.size");
        QCOMPARE(size.text(), "32 × 20 cells");
        const QString trace = sourcePath("tests/fuzz/seeds/posthoc/puzzle.trace.yaml");
        QCOMPARE(runCommand({"export", trace, "-o", "puzzle.pathscope"}).status, 0);
        driver.open({scratch("puzzle.pathscope")});
        QCOMPARE(size.text(), "");
        driver.show({Map(3, 2)});
        QCOMPARE(size.text(), "3 × 2 cells");
    }
};

QTEST_MAIN(TreePanelTest)
#include "TreePanelTest.moc"
