#include "support/Support.h"

using namespace pathscope::testing;

class FrozenSdkTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aPluginBuiltWithVersion1StillWorks_data()
    {
        QTest::addColumn<QStringList>("problem");
        const QString samples = sourcePath("resources/samples/");
        QTest::newRow("4 moves") << QStringList{samples + "maze.maze"};
        QTest::newRow("8 moves") << QStringList{samples + "maze.maze", "--moves", "8"};
        QTest::newRow("terrain") << QStringList{samples + "terrain.pathscope"};
    }

    void aPluginBuiltWithVersion1StillWorks()
    {
        QFETCH(const QStringList, problem);
        const auto ask = [&](const char* command, const QString& algorithm) {
            return runCommand(QStringList{command, "--json", "-a", algorithm} + problem);
        };
        const QString plugin = testPlugin("sdk-1.0/frozen");
        const Finished solved = ask("solve", plugin);
        QVERIFY2(solved.status == 0, qPrintable(solved.errors));
        QCOMPARE(float(solved.json()["cost"].toDouble()),
                 float(ask("solve", "dijkstra").json()["cost"].toDouble()));
        const Finished checked = ask("check", plugin);
        QVERIFY2(checked.status == 0, qPrintable(checked.output + checked.errors));
    }
};

QTEST_GUILESS_MAIN(FrozenSdkTest)
#include "FrozenSdkTest.moc"
