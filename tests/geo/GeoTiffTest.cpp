#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QDir>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Layer<float> valuesOf(const QString& name)
{
    return openProblem(scratch(name)).map.terrain.value().heights;
}

/// The first row, as GDAL's own program reads it.
QString rowOf(const QString& name)
{
    return shell("gdal_translate -q -of XYZ " + name + " /vsistdout/ | cut -d' ' -f3 | xargs")
        .output.trimmed();
}

QString writeRow(const QByteArray& values)
{
    return writeScratch("row.asc",
                        "ncols 4\nnrows 1\nxllcorner 500\nyllcorner 500\ncellsize 1\n" + values);
}

Problem withExtremeCosts(Problem problem, Random& random)
{
    Terrain& terrain = problem.map.terrain.value();
    terrain.hasCostRaster = true;
    problem.map.area().forEach(
        [&](Point cell) { terrain.costs.set(cell, std::pow(10.0F, float(random.below(30) - 9))); });
    return problem;
}

} // namespace

class GeoTiffTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void accumulatedCostIsTheLeastCostOfEveryCell()
    {
        forSeeds(120, [](Random& random) {
            Problem problem = randomProblem(random, Ground(random.below(3)), 12);
            if (problem.map.terrain && random.chance(0.5))
                problem = withExtremeCosts(problem, random);
            must(saveData({problem}, scratch("cost.tif").toStdString()));
            const Layer<float> saved = valuesOf("cost.tif");
            problem.map.area().forEach([&](Point cell) {
                problem.goal = cell;
                const double least = plainLeastCost(problem);
                QVERIFY2(least == infiniteCost ? std::isnan(saved.at(cell))
                                               : std::abs(saved.at(cell) - least) <= 1e-7 * least,
                         toText(cell).c_str());
            });
        });
    }

    void noAlgorithmOrGoalChangesTheAccumulatedCost()
    {
        const QString map = writeRow("1 3 5 10") + " --raster cost --from 0,0 ";
        for (const QString& command :
             {"solve " + map + "--to 1,0", "solve " + map + "--to 3,0 -a bfs",
              "solve " + map + "--to 1,0 -a astar:weight=5", "export " + map,
              "export " + map + "--map-only"}) {
            QCOMPARE(shell("rm -f cost.tif; $P " + command + " -o cost.tif").status, 0);
            QCOMPARE(rowOf("cost.tif"), "0 2 6 13.5");
        }
    }

    void aChosenRunGivesItsOwnStart()
    {
        writeScratch("left.maze", "^..$\n");
        writeScratch("right.maze", "$..^\n");
        QCOMPARE(shell("$P export left.maze right.maze -o both.pathscope && $P export "
                       "both.pathscope --run 2 -o cost.tif")
                     .status,
                 0);
        QCOMPARE(rowOf("cost.tif"), "3 2 1 0");
    }

    void heightsAndGroundCostAreChoicesOfTheirOwn()
    {
        const QString command = "$P export " + writeRow("1 3 5 10") + " -o chosen.tif ";
        const Finished unsaid = shell(command);
        QVERIFY(unsaid.status == 2 && unsaid.errors.contains("--geotiff heights"));
        QVERIFY(shell(command + "--raster cost --geotiff heights").errors.contains("no heights"));
        QVERIFY(!QFile::exists(scratch("chosen.tif")));

        QCOMPARE(shell(command + "--from 0,0 --height-scale 2 --geotiff heights").status, 0);
        QCOMPARE(rowOf("chosen.tif"), "2 6 10 20");
        QCOMPARE(shell(command + "--raster cost --geotiff ground-cost").status, 0);
        QCOMPARE(rowOf("chosen.tif"), "1 3 5 10");

        QCOMPARE(shell("for out in land.tif land.pathscope; do $P generate terrain --size 30x20 -o "
                       "$out; done")
                     .status,
                 0);
        QVERIFY(valuesOf("land.tif") == valuesOf("land.pathscope"));
    }

    void aReplacedGeoTiffShowsNothingOfTheOldOne()
    {
        const Finished result = shell(
            "set -e; gdal_create -q -outsize 64 64 -burn 177 -a_ullr 9000 64 9064 0 -co TFW=YES "
            "-co "
            "PROFILE=BASELINE old.tif; gdaladdo -q -ro old.tif 2; gdalinfo -stats old.tif | grep "
            "-q "
            "177; printf '^..$' >line.maze; $P export line.maze -o old.tif; gdalinfo old.tif");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        for (const char* stale : {"Minimum=", "9000", "Overviews"})
            QVERIFY2(!result.output.contains(stale), stale);
    }

    void onlyItsOwnSidecarsGo_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("left");
        const QString save = "; $P export ../row.asc --from 0,0 -o dem.tif";
        QTest::newRow("its own")
            << "touch dem.{tif,TFW,tifw,wld,tif.aux.xml,tif.ovr,tif.msk}; echo "
               "'!table' >dem.tab; echo EHFA_HEADER_TAG >dem.aux"
                   + save
            << "dem.tif";
        QTest::newRow("orphans") << "touch dem.tif.aux.xml" + save << "dem.tif";
        QTest::newRow("of a grid") << "touch dem.{tif,tfw,asc,prj,asc.aux.xml}" + save
                                   << "dem.asc dem.asc.aux.xml dem.prj dem.tif";
        QTest::newRow("of a picture")
            << "touch dem.{tif,png,pgw,wld}" + save << "dem.pgw dem.png dem.tif dem.wld";
        QTest::newRow("of another TIFF")
            << "touch dem.{tif,tiff,tfw}" + save << "dem.tfw dem.tif dem.tiff";
        QTest::newRow("no sidecars") << "touch dem.tif; echo text | tee dem.aux >dem.tab" + save
                                     << "dem.aux dem.tab dem.tif";
        QTest::newRow("behind a link")
            << "touch real.{tif,tif.ovr} dem.tif.ovr; ln -s real.tif dem.tif" + save
            << "dem.tif real.tif";
        QTest::newRow("an input") << "touch dem.tif; echo '{\"base\": \"car\"}' >dem.tfw" + save
                                         + " --profile dem.tfw; test $? = 2"
                                  << "dem.tfw dem.tif";
        QTest::newRow("after a failure")
            << "touch dem.{tif,tif.ovr}" + save + " --raster cost --geotiff heights; test $? = 2"
            << "dem.tif dem.tif.ovr";
    }

    void onlyItsOwnSidecarsGo()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, left);
        writeRow("1 2 3 4");
        const QTemporaryDir folder(scratch("sidecars-XXXXXX"));
        const Finished result = shell(script, folder.path());
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '), left);
    }
};

QTEST_GUILESS_MAIN(GeoTiffTest)
#include "GeoTiffTest.moc"
