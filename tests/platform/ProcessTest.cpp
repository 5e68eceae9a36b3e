#include "platform/Process.h"
#include "platform/Keeper.h"
#include "platform/System.h"
#include "support/Support.h"

#include <csignal>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const mark = "PROCESS_TEST_MARK=1";

/// A command that runs under this test's own executable as its keeper.
struct Kept
{
    explicit Kept(std::vector<std::string> command)
    {
        command.insert(command.begin(), {executablePath(), "keep"});
        must(process.start({command, {}, {mark, "SHADOWED=ours"}}));
    }

    void awaitOutput(std::string_view ending)
    {
        while (!output.ends_with(ending) && !process.exit())
            process.receive(output, errors, 100);
    }

    Process::Exit awaitExit()
    {
        while (!process.exit())
            process.receive(output, errors, 100);
        while (process.receive(output, errors, 0)) {
        }
        return *process.exit();
    }

    Process process;
    std::string output;
    std::string errors;
};

/// One child in a session of its own, and one whose parent has gone too.
const std::string escapes = "mkfifo $0; setsid sh -c 'echo >$0; exec sleep 600' $0 & read x <$0; "
                            "(setsid sleep 600 &); echo ready; ";

} // namespace

class ProcessTest : public QObject
{
    Q_OBJECT

private slots:
    void theEndOfTheWorkIsReported()
    {
        QCOMPARE(Kept({"sh", "-c", "exit 7"}).awaitExit().code, 7);
        QCOMPARE(Kept({"sh", "-c", "kill -TERM $$"}).awaitExit().signal, SIGTERM);
        QVERIFY(Kept({"no-such-program"}).awaitExit().failure.starts_with("no-such-program: "));
    }

    void ourVariablesReplaceInheritedOnes()
    {
        qputenv("SHADOWED", "theirs");
        qputenv("SHADOWED_NOT", "theirs");
        Kept kept({"printenv", "SHADOWED", "SHADOWED_NOT"});
        kept.awaitExit();
        QCOMPARE(kept.output, "ours\ntheirs\n");
    }

    void killingEndsChildrenThatRanAway()
    {
        Kept kept({"sh", "-c", escapes + "sleep 600", scratch("killed").toStdString()});
        kept.awaitOutput("ready\n");
        QTRY_VERIFY(processesMarked(mark) >= 4);
        kept.process.kill();
        QCOMPARE(processesMarked(mark), 0);
    }

    void childrenDoNotOutliveTheWork()
    {
        for (const char* ending : {"exit", "kill -KILL 0"}) {
            Kept kept({"sh", "-c", escapes + ending, scratch(ending).remove(' ').toStdString()});
            kept.awaitExit();
            QCOMPARE(kept.output, "ready\n");
            QCOMPARE(processesMarked(mark), 0);
        }
    }

    void memoryThatChildrenShareCountsOnce()
    {
        Kept kept({"python3", "-uc",
                   "import os, time\n"
                   "table = b'x' * (60 << 20)\n"
                   "if all(os.fork() for _ in range(3)): print('ready')\n"
                   "time.sleep(600)"});
        kept.awaitOutput("ready\n");
        QVERIFY(kept.process.holdsMoreThan(55 << 20));
        QVERIFY(!kept.process.holdsMoreThan(120 << 20));
    }
};

int main(int argc, char** argv)
{
    if (argc > 2 && argv[1] == std::string_view("keep"))
        Keeper().keep([&] { return becomeProgram({argv + 2, argv + argc}); });
    ProcessTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ProcessTest.moc"
