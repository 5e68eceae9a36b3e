#include "document/Desk.h"

#include <QDir>
#include <QSignalSpy>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr Position longRun = 2'000'000;

/// With a live run, and a kept one of many events.
QString bigProject(const QString& name)
{
    Desk desk;
    desk.runs.choose(fakeAlgorithm("astar", longRun));
    desk.settle();
    desk.runs.keep(desk.idAt(0));
    desk.runs.choose(fakeAlgorithm("astar"));
    desk.settle();
    desk.saveAs(scratch(name));
    return scratch(name);
}

Opened onDisk(const QString& path)
{
    return must(openWholeFile(path.toStdString()));
}

/// Its events stay on the disk until the gate opens, or the reading is cancelled.
OpenedSource heldBack(const QString& path, const std::shared_ptr<std::atomic<bool>>& gate)
{
    OpenedSource file = must(openSource(path, {}, {}));
    file.loadEvents = [load = file.loadEvents, gate](const Task& task) {
        while (!*gate && !task.isCancelled())
            QThread::msleep(1);
        return load(task);
    };
    return file;
}

void openAndCancel(Desk& desk, const QString& path)
{
    desk.open(heldBack(path, std::make_shared<std::atomic<bool>>()));
    desk.activities.all().front().task.cancel();
    desk.settle();
}

QDir recoveryFolder()
{
    return {scratch("XDG_DATA_HOME/pathscope/recovery")};
}

/// What a crash would leave of the only recovery copy: all of it, with no living owner.
QString leftByACrash()
{
    const QString copy =
        recoveryFolder().entryInfoList({"*.pathscope"}, QDir::Files).at(0).filePath();
    const QString left = scratch("left.pathscope");
    shell(QString("rm -rf %2 %2.runs; cp %1 %2; cp -r %1.runs %2.runs").arg(copy, left));
    return left;
}

} // namespace

class SavingTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void cleanup() { jobPool().waitForDone(); }

    void aProjectReopensAsItWasLeftWithoutASearch()
    {
        Desk desk;
        desk.runs.compareWith(fakeAlgorithm("other", 9));
        desk.settle();
        desk.runs.toggleBookmark(desk.idAt(1), {4, "here"});
        desk.runs.keep(desk.idAt(1));
        desk.runs.setShown(desk.idAt(0), false);
        desk.drawWall({2, 2});
        desk.settle();
        desk.saveAs(scratch("left.pathscope"));

        Desk reopened;
        reopened.open(scratch("left.pathscope"));
        QCOMPARE(reopened.lineup(), "astar- *other (length=9)+@4 other (length=9)+kept@4");
        QVERIFY(reopened.solving->count == 1 && !reopened.saver.isModified());
        reopened.drawWall({3, 2});
        reopened.settle();
        QVERIFY(reopened.runs.active().run()->problem() == reopened.document.problem());
        QCOMPARE(reopened.runs.active().run()->log().size(), 9U);
    }

    void aRunWhoseAlgorithmIsMissingStaysKeptAndSaysWhy_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("why");
        QTest::newRow("plugin") << "" << "the plugin 'mine' is not installed";
        QTest::newRow("program") << "./mine -v" << "the program './mine -v' has not been added";
    }

    void aRunWhoseAlgorithmIsMissingStaysKeptAndSaysWhy()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, why);
        Algorithm mine = fakeAlgorithm("mine");
        mine.command = command.toStdString();
        Desk author;
        author.runs.choose(mine);
        author.settle();
        author.saveAs(scratch("mine.pathscope"));

        Desk reader;
        reader.open(scratch("mine.pathscope"));
        reader.scheduler.setLive(true);
        QCOMPARE(reader.lineup(), "*mine+kept");
        QVERIFY2(reader.runs.active().remark().contains(why),
                 qPrintable(reader.runs.active().remark()));
        QVERIFY(reader.solving->count == 1 && reader.save() == Saver::Ending::Saved);

        // Passing through a machine that lacks it costs nothing.
        reader.open(scratch("mine.pathscope"));
        mine.hash = "second build";
        reader.runs.install({mine});
        QCOMPARE(reader.lineup(), "*mine+");
        QVERIFY(reader.runs.active().remark().startsWith("Another build"));

        // Nor does an edit there: the run is then searched again.
        Desk editor;
        editor.open(scratch("mine.pathscope"));
        editor.drawWall({2, 2});
        editor.save();
        author.open(scratch("mine.pathscope"));
        QVERIFY(author.runs.all()[0]->isLive() && !author.runs.all()[0]->run());
    }

    void aRunThatWasSavedInMidSearchIsSearchedAgain()
    {
        Desk desk;
        desk.solving->hangs = true;
        desk.drawWall({2, 2});
        QTRY_VERIFY(desk.runs.active().state() == Track::State::Searching);
        desk.saver.saveAs(scratch("early.pathscope"), false, {});
        QTRY_VERIFY(!desk.saver.isBusy());

        Desk reopened;
        reopened.open(scratch("early.pathscope"));
        QCOMPARE(idOf(reopened.runs.active().run()->outcome()->status), "no-path");
    }

    void aSaveDuringTheLoadWaitsForAllOfIt()
    {
        const QString path = bigProject("loading.pathscope");
        const auto gate = std::make_shared<std::atomic<bool>>();
        Desk desk;
        desk.open(heldBack(path, gate));
        desk.drawWall({2, 2});
        desk.saver.save({});
        QTest::qWait(50);
        QVERIFY(desk.saver.isBusy() && desk.runs.all()[1]->state() == Track::State::Loading);
        *gate = true;
        desk.settle();
        QVERIFY(!desk.saver.isModified() && isWall(onDisk(path).problem.map.tiles.at({2, 2})));
        QCOMPARE(onDisk(path).runs.back().run->log().size(), longRun);
    }

    void aSaveAfterACancelledLoadReadsTheRestFirst()
    {
        const QString path = bigProject("cancelled.pathscope");
        Desk desk;
        openAndCancel(desk, path);
        QVERIFY(desk.runs.all()[1]->state() == Track::State::Unread);
        QVERIFY(desk.runs.all()[1]->run()->log().size() < longRun);
        QVERIFY(desk.save() == Saver::Ending::Saved);
        QCOMPARE(onDisk(path).runs.back().run->log().size(), longRun);
        QCOMPARE(idOf(onDisk(path).runs.back().run->outcome()->status), "no-path");
    }

    void aPartlyReadRunThatWasRemovedComesBackWholeAfterASave()
    {
        const QString path = bigProject("binned.pathscope");
        Desk desk;
        openAndCancel(desk, path);
        desk.runs.remove(desk.idAt(1));
        QVERIFY(desk.save() == Saver::Ending::Saved && onDisk(path).runs.size() == 1);
        desk.document.undoStack().undo();
        QCOMPARE(desk.runs.all().at(1)->run()->log().size(), longRun);
    }

    void undoingBackToTheFileBringsItsRecordingsBackWithoutASearch()
    {
        Desk desk;
        desk.scheduler.setLive(false);
        desk.runs.compareWith(fakeAlgorithm("other"));
        desk.settle();
        desk.saveAs(scratch("slow.pathscope"));
        desk.open(scratch("slow.pathscope"));
        desk.drawWall({1, 1});
        desk.scheduler.search();
        desk.settle();
        const int searches = desk.solving->count;
        desk.drawWall({2, 2});
        for (int step = 0; step < 2; ++step) {
            desk.document.undoStack().undo();
            for (const Track* track : desk.runs.all())
                QVERIFY(track->run() && track->run()->problem() == desk.document.problem());
        }
        QCOMPARE(desk.solving->count, searches);
    }

    void aFileThatCanNoLongerBeReadWholeIsLetGo()
    {
        const QString path = bigProject("replaced.pathscope");
        Desk desk;
        openAndCancel(desk, path);
        Desk().saveAs(path);
        const QByteArray theirs = contentsOf(path);
        QVERIFY(desk.save() == Saver::Ending::Abandoned);
        QVERIFY(contentsOf(path) == theirs && desk.saver.path().isEmpty());
        QVERIFY(desk.complaints.value(0).contains("has changed since it was opened"));
    }

    void theLaterOfTwoSavesWinsHoweverSlowTheEarlier()
    {
        const QString path = bigProject("twice.pathscope");
        Desk desk;
        desk.open(path);
        desk.drawWall({1, 1});
        desk.saver.save({});
        desk.runs.remove(desk.idAt(1));
        desk.drawWall({2, 2});
        QVERIFY(desk.save() == Saver::Ending::Saved);
        QVERIFY(onDisk(path).problem == desk.document.problem() && !desk.saver.isModified());
        QCOMPARE(onDisk(path).wholeList().size(), 1U);
    }

    void anEditDuringASaveLeavesTheDocumentModifiedUntilItIsUndone()
    {
        Desk desk;
        desk.drawWall({1, 1});
        desk.saver.saveAs(scratch("during.pathscope"), false, {});
        desk.drawWall({2, 2});
        desk.settle();
        QVERIFY(desk.saver.isModified() && desk.saver.path() == scratch("during.pathscope"));
        desk.document.undoStack().undo();
        QVERIFY(!desk.saver.isModified());
        desk.document.undoStack().undo();
        desk.drawWall({3, 3});
        QVERIFY(desk.saver.isModified());
    }

    void aFileThatAnotherWindowSavedIsNoticedAndNeverReplacedUnasked()
    {
        const QString path = scratch("shared.pathscope");
        Desk first;
        first.saveAs(path);
        Desk second;
        second.open(path);
        QSignalSpy ownNotices(&first.saver, &Saver::changedOnDisk);
        QSignalSpy notices(&second.saver, &Saver::changedOnDisk);
        for (int count = 1; count <= 2; ++count) {
            first.drawWall({count, 1});
            QVERIFY(first.save() == Saver::Ending::Saved);
            QTRY_COMPARE(notices.size(), count);
        }
        second.drawWall({2, 2});
        QVERIFY(second.save() == Saver::Ending::ChangedOnDisk && second.saver.isModified());
        QVERIFY(onDisk(path).problem == first.document.problem() && ownNotices.isEmpty());
    }

    void aCrashLosesNeitherRunsNorTheFilesName()
    {
        const QString path = bigProject("crashing.pathscope");
        QString left;
        {
            Desk desk;
            const Recovery recovery(desk.document, desk.saver);
            desk.open(path);
            desk.drawWall({2, 2});
            desk.runs.toggleBookmark(desk.idAt(0), {1, "here"});
            QTRY_VERIFY(shell("ls XDG_DATA_HOME/pathscope/recovery/*.runs/*.pathscope").status
                        == 0);
            QVERIFY(Recovery::abandonedCopies().isEmpty());
            left = leftByACrash();
            QCOMPARE(Recovery::documentOf(left), path);
        }
        QVERIFY(recoveryFolder().isEmpty());

        Desk desk;
        Recovery recovery(desk.document, desk.saver);
        recovery.restore(must(Recovery::read(left, {})), left);
        desk.settle();
        QCOMPARE(desk.lineup(), "*astar+@1 astar (length=2000000)+kept");
        QVERIFY(isWall(desk.runs.active().run()->problem().map.tiles.at({2, 2})));
        QVERIFY(desk.saver.isModified() && desk.save() == Saver::Ending::Saved);
        QCOMPARE(onDisk(path).runs.back().run->log().size(), longRun);
        QTRY_VERIFY(!QFile::exists(left));
    }

    void aRecoveryThatLacksARunDoesNotTakeOverItsFile()
    {
        const QString path = bigProject("partial.pathscope");
        Desk desk;
        const Recovery recovery(desk.document, desk.saver);
        openAndCancel(desk, path);
        desk.drawWall({2, 2});
        QTRY_COMPARE(recoveryFolder().entryList({"*.pathscope"}, QDir::Files).size(), 1);
        const Recovery::Recovered recovered = must(Recovery::read(leftByACrash(), {}));
        QVERIFY(recovered.path.isEmpty() && isWall(recovered.project.problem.map.tiles.at({2, 2})));
        QCOMPARE(recovered.lostRuns, {"astar (length=2000000)"});
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "SavingTest.moc"
