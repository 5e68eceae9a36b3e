#include "support/Support.h"

#include <QDirIterator>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// Inputs of every kind, and a program that leaves a mark if it is ever started.
const char* const makeInputs =
    "set -e\n"
    "printf '^..\\n.#.\\n..$\\n' >m.maze\n"
    "printf 'touch started; echo reset\\n' >solver.txt\n"
    "printf '{\"base\": \"car\"}' >mule.json\n"
    "echo '{\"type\": \"Polygon\", \"coordinates\": [[[0,0],[4,0],[4,4],[0,0]]]}' >bounds.geojson\n"
    "echo '{\"type\": \"Feature\", \"properties\": {\"highway\": \"track\"}, \"geometry\": "
    "{\"type\": \"LineString\", \"coordinates\": [[1,1],[3,3]]}}' >roads.geojson\n"
    "gdal_create -q -outsize 4 4 -burn 3 -a_srs EPSG:4326 -a_ullr 0 4 4 0 dem.tif\n"
    "cp dem.tif classes.tif\n"
    "gdal_translate -q -of PNG dem.tif height.png\n"
    "$P export dem.tif -o land.mem\n"
    "sed 's|^{|{\"heightmap\": \"height.png\", \"bounds\": \"bounds.geojson\",|' land.mem.json "
    ">config.json\n"
    "$P export m.maze -o m.map; $P bench --map m.map --random 2 --csv rows.csv\n"
    "printf 'version 1\\n0 m.map 3 3 0 0 2 0 2\\n' >m.scen\n"
    "$P solve m.maze -o run.trace.json -o run.pathscope\n"
    "cp $(dirname $P)/../lib/pathscope/plugins/bfs.so mine.so\n"
    "mkdir -p sub/deep frames folder.png; cp height.png frames/00000001.png\n"
    "ln -s sub/deep shortcut; ln -s m.maze soft.maze; ln m.maze hard.maze\n"
    "ln -s ../../m.maze sub/deep/up.maze; ln -s new.maze dangling.maze; ln -s loop.maze "
    "loop.maze\n";

QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(folder, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden,
                            QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString path = entry.next();
        files[path] = contentsOf(path);
    }
    return files;
}

} // namespace

class OutputPathTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private:
    static QString folder() { return scratch("work"); }

private slots:
    void initTestCase()
    {
        QDir().mkdir(scratch("inputs"));
        const Finished made = shell(makeInputs, scratch("inputs"));
        QVERIFY2(made.status == 0, qPrintable(made.errors));
    }

    void init() { QCOMPARE(shell("rm -rf work; cp -a inputs work").status, 0); }

    void aBadOutputIsRefusedBeforeAnyWork_data()
    {
        QTest::addColumn<QString>("words");
        const auto add = [](const char* words, const QStringList& commands) {
            for (const QString& command : commands)
                QTest::newRow(qPrintable(command)) << words;
        };
        const QString solve = "solve m.maze --program 'sh solver.txt' ";
        const QString record = "export m.maze --program 'sh solver.txt' ";
        const QString across = "solve dem.tif --from 0,0 --to 3,3 ";
        const QString bench = "bench m.scen --program 'sh solver.txt' ";
        add("would destroy the input",
            {"bench rows.csv --table rows.csv", "bench rows.csv --csv ./rows.csv",
             bench + "--csv m.map", bench + "--csv m.scen", bench + "--csv solver.txt"});
        add("is the same file", {bench + "--csv new.csv --table new.csv"});
        add("there is no folder", {bench + "--table nowhere/table.md"});
        add("would destroy the input",
            {solve + "-o m.maze",
             solve + "-o fine.png -o ./sub/../m.maze",
             solve + "-o $PWD//m.maze",
             solve + "-o soft.maze",
             solve + "-o hard.maze",
             solve + "-o shortcut/../../m.maze",
             solve + "-o shortcut/up.maze",
             solve + "-o solver.txt",
             record + "-o solver.txt",
             "solve soft.maze -o m.maze",
             "solve m.maze --debug-job m.maze",
             "solve m.maze -a ./mine.so --debug-job mine.so",
             across + "-o dem.tif",
             across + "--features roads.geojson -o roads.geojson",
             across + "--classes classes.tif -o classes.tif",
             across + "--profile mule.json -o mule.json",
             "solve height.png --from 0,0 --to 3,3 --debug-job height.png.aux.xml",
             "export run.pathscope -o run.pathscope",
             "export m.maze height.png -o height.png",
             "export run.trace.json --map m.maze -o m.maze",
             "export run.trace.json --map config.json -o height.png",
             "export config.json -o land.mem",
             "export config.json -o land.json",
             "export config.json -o height.png",
             "solve config.json --from 0,0 --to 3,3 -o bounds.geojson",
             "export land.mem -o land.mem.json",
             "export frames/00000001.png --from 0,0 --to 3,3 --skip-video -o frames"});
        add("the same file as the output",
            {solve + "-o new.maze -o ./new.maze", solve + "-o new.maze -o dangling.maze",
             across + "-o new.json -o new.mem", across + "-o new.mem -o new.mem.json"});
        add("there is no folder",
            {solve + "-o missing/a.png", record + "-o missing/a.mp4",
             solve + "-o missing/../m.maze", "solve m.maze --debug-job missing/job",
             "generate prim --size 9x9 -o missing/a.maze"});
        add("not an ordinary file",
            {solve + "-o folder.png", solve + "-o /dev/null", solve + "-o new/"});
        // Not even root may write in /proc.
        add("cannot be written",
            {solve + "-o /proc/a.png", solve + "-o m.maze/a.png", solve + "-o loop.maze",
             solve + "-o $(printf %0300d).png", record + "--skip-video -o /proc/new/frames",
             record + "--skip-video -o mule.json"});
        add("must end in", {solve + "-o a.jpeg"});
        add("--at is for figures", {record + "--at 3 -o a.mp4"});
    }

    void aBadOutputIsRefusedBeforeAnyWork()
    {
        QFETCH(const QString, words);
        const auto before = filesIn(folder());
        const Finished result = shell(QString("$P ") + QTest::currentDataTag(), folder());
        QVERIFY2(result.status == 2 && result.errors.contains(words), qPrintable(result.errors));
        QCOMPARE(result.output, "");
        QVERIFY(filesIn(folder()) == before);
    }

    void aGoodOutputLetsTheWorkBegin()
    {
        shell("$P solve m.maze --program 'sh solver.txt' -o new.maze", folder());
        QVERIFY(QFile::exists(folder() + "/started") && QFile::exists(folder() + "/new.maze"));
    }

    void aDefaultNameStepsAsideForAnInput()
    {
        const QByteArray heights = contentsOf(folder() + "/height.png");
        const Finished result = shell("$P export height.png --from 0,0 --to 3,3 --at 3", folder());
        QCOMPARE(result.status, 0);
        QVERIFY2(result.errors.contains("the output is height-export.png"),
                 qPrintable(result.errors));
        QVERIFY(contentsOf(folder() + "/height-export.png").startsWith("\x89PNG"));
        QCOMPARE(contentsOf(folder() + "/height.png"), heights);

        QCOMPARE(shell("$P export m.maze --at 3 && test -f m.png", folder()).status, 0);
    }

    void aLinkIsFollowedAsTheSystemFollowsIt()
    {
        const Finished result =
            shell("set -e; ln -s ../m.maze sub/deep/out.maze; $P export m.maze -o "
                  "shortcut/out.maze; test -L sub/deep/out.maze; cmp m.maze sub/m.maze\n"
                  "gdal_create -q -outsize 7 7 -burn 1 sub/dem.tif; $P info shortcut/../dem.tif "
                  "--json",
                  folder());
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(result.json()["width"], 7);
    }

    void featuresMayRemakeTheCellsThatAConfigNames()
    {
        const QByteArray before = contentsOf(folder() + "/land.mem");
        QCOMPARE(
            shell("$P export config.json --features roads.geojson -o land.mem", folder()).status,
            0);
        QVERIFY(contentsOf(folder() + "/land.mem") != before);
    }
};

QTEST_GUILESS_MAIN(OutputPathTest)
#include "OutputPathTest.moc"
