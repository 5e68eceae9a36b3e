// A limit on the size of files fails as a full disk does: with a short write, and then an error.
#include "formats/Files.h"
#include "formats/Table.h"
#include "platform/System.h"
#include "support/Support.h"

#include <QDirIterator>
#include <QPainter>
#include <QPdfWriter>

#include <sys/resource.h>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QStringList filesUnder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();)
        paths << file.next();
    paths.sort();
    return paths;
}

/// `write` makes files in the scratch folder "disk" within a limit, and returns its complaint.
void checkEveryShortage(const std::function<QString(qint64 limit)>& write)
{
    QCOMPARE(shell("rm -rf disk; mkdir disk").status, 0);
    QCOMPARE(write(1 << 30), "");
    const QStringList files = filesUnder(scratch("disk"));
    qint64 largest = 0;
    for (const QString& path : files) {
        largest = std::max(largest, QFileInfo(path).size());
        must(writeFile(path.toStdString(), "earlier"));
    }
    for (const qint64 limit : {qint64(0), qint64(1), largest / 2, largest - 1}) {
        const QString complaint = write(limit).trimmed();
        QVERIFY2(complaint.endsWith(": cannot be written: File too large")
                     && !complaint.contains('\n'),
                 qPrintable(QString("%1 of %2: %3").arg(limit).arg(largest).arg(complaint)));
        QCOMPARE(filesUnder(scratch("disk")), files);
        for (const QString& path : files)
            QCOMPARE(contentsOf(path), "earlier");
    }
}

void checkInThisProcess(const std::function<Result<>()>& write)
{
    checkEveryShortage([&](qint64 limit) {
        rlimit earlier{};
        getrlimit(RLIMIT_FSIZE, &earlier);
        const rlimit tight{rlim_t(limit), earlier.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto written = write();
        setrlimit(RLIMIT_FSIZE, &earlier);
        return QString::fromStdString(written ? "" : written.error().message());
    });
}

} // namespace

class FullDiskTest : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        isolateFromUser();
        surviveFailedWrites();
    }

private slots:
    void initTestCase()
    {
        const Finished made =
            shell("gdal_create -q -outsize 12 12 -burn 3 -a_srs EPSG:4326 -a_ullr 0 1 1 0 dem.tif "
                  "&& $P solve dem.tif --from 0,0 --to 11,9 -o run.pathscope");
        QVERIFY2(made.status == 0, qPrintable(made.errors));
    }

    void everyExportSaysSoAndKeepsTheEarlierFiles_data()
    {
        QTest::addColumn<QString>("output");
        for (const char* suffix : {".svg", ".pdf", ".png", ".mp4", ".webm", ".gif", " --skip-video",
                                   ".tif", ".pathscope", ".fornax", ".trace.yaml", ".trace.json",
                                   ".maze", ".map", ".mem", ".json", ".geojson", ".csv"})
            QTest::newRow(suffix) << QString("disk/out") + suffix;
    }

    void everyExportSaysSoAndKeepsTheEarlierFiles()
    {
        QFETCH(const QString, output);
        checkEveryShortage([&](qint64 limit) {
            const Finished result = shell(QString("prlimit --fsize=%1 $P export run.pathscope "
                                                  "--size 320x180 --duration 0.2 --hold 0 -o %2")
                                              .arg(limit)
                                              .arg(output));
            return result.status == 0 ? QString() : result.errors;
        });
    }

    void soDoesATable()
    {
        for (const char* name : {"disk/t.csv", "disk/t.md", "disk/t.tex"})
            checkInThisProcess(
                [&] { return saveTable({{"a", "b"}, {{"1", "2"}}}, scratch(name).toStdString()); });
    }

    /// As the PDF of a plot is written.
    void soDoesAWriterThatNeverLooksForErrors()
    {
        checkInThisProcess([] {
            return writeSeekableFile(scratch("disk/plot.pdf").toStdString(), [](QIODevice& file) {
                QPdfWriter pdf(&file);
                QPainter(&pdf).drawLine(0, 0, 99, 99);
                return Result<>();
            });
        });
    }
};

QTEST_MAIN(FullDiskTest)
#include "FullDiskTest.moc"
