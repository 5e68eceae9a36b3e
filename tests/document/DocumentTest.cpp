#include "document/Desk.h"

#include <QSignalSpy>

using namespace pathscope;
using namespace pathscope::testing;

class DocumentTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void cleanup() { jobPool().waitForDone(); }

    void everyChangeToTheRunsIsOneUndoStep()
    {
        Desk desk;
        const std::vector<std::pair<std::function<void()>, QString>> steps{
            {[&] { desk.runs.choose(fakeAlgorithm("astar", 5)); }, "*astar (length=5)+"},
            {[&] { desk.runs.choose(fakeAlgorithm("other")); }, "*other+"},
            {[&] { desk.runs.toggleBookmark(desk.idAt(0), {2, "here"}); }, "*other+@2"},
            {[&] { desk.runs.keep(desk.idAt(0)); }, "*other+@2 other+kept@2"},
            {[&] { desk.runs.compareWith(fakeAlgorithm("astar")); },
             "other+@2 other+kept@2 *astar+"},
            {[&] { desk.runs.setShown(desk.idAt(0), false); }, "other-@2 other+kept@2 *astar+"},
            {[&] { desk.runs.activate(desk.idAt(0)); }, "*other+@2 other+kept@2 astar-"},
            {[&] { desk.runs.remove(desk.idAt(1)); }, "*other+@2 astar-"},
            {[&] { desk.runs.remove(desk.idAt(0)); }, "*astar+"}};
        QStringList before;
        for (const auto& [change, expected] : steps) {
            before << desk.lineup();
            change();
            desk.settle();
            QCOMPARE(desk.lineup(), expected);
            QVERIFY(desk.saver.isModified());
        }
        while (!before.isEmpty()) {
            desk.document.undoStack().undo();
            desk.settle();
            QCOMPARE(desk.lineup(), before.takeLast());
        }
        QVERIFY(!desk.saver.isModified() && !desk.document.undoStack().canUndo());
    }

    void lookingAtAnotherRunOrChoosingTheSameAlgorithmChangesNothing()
    {
        Desk desk;
        desk.runs.compareWith(fakeAlgorithm("other"));
        const Revision revision = desk.document.revision();
        desk.runs.activate(desk.idAt(0));
        desk.runs.choose(fakeAlgorithm("astar"));
        desk.runs.remove(RunId(999));
        QCOMPARE(desk.document.revision(), revision);
    }

    void aRemovedRunComesBackWithItsOwnRecording()
    {
        Desk desk;
        desk.runs.keep(desk.idAt(0));
        const RunId id = desk.idAt(1);
        const Run* const recording = desk.runs.find(id)->run().get();
        desk.runs.remove(id);
        desk.drawWall({2, 2});
        desk.document.undoStack().setIndex(1);
        QCOMPARE(desk.runs.find(id)->run().get(), recording);
    }

    void atMostFourAreShownAndNeverNone()
    {
        Desk desk;
        desk.runs.setShown(desk.idAt(0), false);
        QCOMPARE(desk.lineup(), "*astar+");
        for (int count = 0; count < 4; ++count)
            desk.runs.compareWith(fakeAlgorithm("other"));
        QCOMPARE(desk.lineup(), "astar+ other+ other- other+ *other+");
    }

    void anEditSearchesWhatIsShownAndClearsTheRest()
    {
        Desk desk;
        desk.runs.compareWith(fakeAlgorithm("other"));
        desk.settle();
        desk.runs.setShown(desk.idAt(1), false);
        desk.drawWall({2, 2});
        desk.settle();
        QVERIFY(desk.runs.all()[0]->run()->problem() == desk.document.problem());
        QVERIFY(!desk.runs.all()[1]->run() && desk.solving->count == 3);

        desk.scheduler.setLive(false);
        desk.drawWall({3, 2});
        QVERIFY(desk.runs.active().state() == Track::State::Idle && !desk.runs.active().run());
        desk.scheduler.search();
        desk.settle();
        QVERIFY(desk.runs.active().state() == Track::State::Done && desk.solving->count == 4);
    }

    void aBurstOfEditsEndsWithASearchOfTheLast()
    {
        Desk desk;
        desk.solving->hangs = true;
        for (int x = 0; x < 6; ++x)
            desk.drawWall({x, 1});
        desk.scheduler.stop();
        desk.settle();
        QCOMPARE(idOf(desk.runs.active().run()->outcome()->status), "stopped");
        QVERIFY(desk.runs.active().run()->problem() == desk.document.problem());
    }

    void aStrokeOnAKeptRunPutsALiveOneInItsPlaceWithinTheSameStep()
    {
        Desk desk;
        desk.runs.choose(fakeAlgorithm("other", 7));
        desk.settle();
        desk.runs.keep(desk.idAt(0));
        desk.runs.keep(desk.idAt(0));
        desk.runs.remove(desk.idAt(0));
        desk.runs.choose(fakeAlgorithm("astar"));
        desk.runs.remove(desk.idAt(2));
        const QString kept = "*other (length=7)+kept other (length=7)+kept";
        QCOMPARE(desk.lineup(), kept);

        desk.document.dab([](Problem& problem) { problem.goal = Point{4, 3}; });
        QCOMPARE(desk.lineup(), "other (length=7)-kept *other (length=7)+ other (length=7)+kept");
        desk.document.cancelStroke();
        QCOMPARE(desk.lineup(), kept);
        desk.drawWall({1, 1});
        desk.document.undoStack().undo();
        QCOMPARE(desk.lineup(), kept);
    }

    void aRunThatArrivesDuringAStrokeSurvivesItsUndoing()
    {
        Desk desk;
        desk.document.dab([](Problem& problem) { problem.goal = Point{4, 3}; });
        desk.runs.compareWith(fakeAlgorithm("other"));
        desk.document.dab([](Problem& problem) { problem.goal = Point{3, 3}; });
        desk.document.endStroke("move");
        desk.document.undoStack().undo();
        QVERIFY((desk.document.problem().goal == Point{4, 3}));
        QCOMPARE(desk.lineup(), "astar+ *other+");
    }

    void aRebuildSearchesAgainAndUndoDoesNotBringTheOldBuildBack()
    {
        Desk desk;
        desk.runs.choose(fakeAlgorithm("astar", 5));
        Algorithm rebuilt = fakeAlgorithm("astar");
        rebuilt.hash = "second build";
        desk.runs.install({rebuilt});
        desk.settle();
        QCOMPARE(desk.runs.active().run()->info().pluginHash, "second build");
        QCOMPARE(desk.runs.active().run()->log().size(), 5U);
        desk.document.undoStack().undo();
        desk.settle();
        QCOMPARE(desk.runs.active().run()->info().pluginHash, "second build");
    }

    void exhaustedMemoryIsReportedByEveryKindOfJob()
    {
        Desk desk;
        desk.solving->exhaustsMemory = true;
        desk.drawWall({2, 2});
        desk.settle();
        QCOMPARE(desk.runs.active().run()->outcome()->message, "there is not enough memory");

        desk.document.editInBackground("edit", [](Problem&) { throw std::bad_alloc(); });
        desk.settle();
        QCOMPARE(desk.complaints, {"there is not enough memory"});

        QSignalSpy failures(&JobFailures::instance(), &JobFailures::failed);
        Job job;
        job.enqueue([](const Task&) -> int { throw std::bad_alloc(); },
                    [](int) { QFAIL("there is no answer to deliver"); });
        QVERIFY(failures.wait() && failures[0][0].toString().endsWith("not enough memory"));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
