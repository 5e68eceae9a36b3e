#include "exporter/Export.h"
#include "exporter/Layout.h"
#include "render/Ground.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "support/Videos.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <csignal>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString sample(const QString& name)
{
    return sourcePath("resources/samples/" + name);
}

bool isNear(QRgb a, QRgb b, int tolerance)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))})
           <= tolerance;
}

int pixelsNear(const QImage& image, QRgb colour, int tolerance)
{
    int count = 0;
    Area{0, 0, image.width(), image.height()}.forEach(
        [&](Point at) { count += int(isNear(image.pixel(at.x, at.y), colour, tolerance)); });
    return count;
}

void exportOrFail(const QStringList& arguments)
{
    const Finished result = runCommand(QStringList("export") + arguments);
    QVERIFY2(result.status == 0 && result.errors.isEmpty(), qPrintable(result.errors));
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aFornaxSolutionGetsAFramePerLine()
    {
        NEEDS_DATA();
        exportOrFail(
            {dataPath("fornax/DFS-60.fornax"), "--fps", "30", "--hold", "0", "-o", "out.mp4"});
        const QJsonObject video = probe(scratch("out.mp4"));
        QCOMPARE(video["frames"], 437);
        QVERIFY(video["width"] == 1920 && video["height"] == 1080 && video["pix_fmt"] == "yuv420p");
        QVERIFY(video["color_space"] == "bt709" && video["color_primaries"] == "bt709"
                && video["color_transfer"] == "bt709");
        const QByteArray bytes = contentsOf(scratch("out.mp4"));
        QVERIFY(bytes.indexOf("moov") < bytes.indexOf("mdat"));
    }

    void eachFormatHasItsCodecSizeLengthAndColours_data()
    {
        QTest::addColumn<QString>("codec");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("run12:30.mp4") << "h264" << QStringList();
        QTest::newRow("100% é 迷路.mp4") << "h264" << QStringList("--small");
        QTest::newRow("a.webm") << "vp9" << QStringList();
        QTest::newRow("A.GIF") << "gif" << QStringList();
    }

    void eachFormatHasItsCodecSizeLengthAndColours()
    {
        QFETCH(const QString, codec);
        QFETCH(const QStringList, options);
        const QString name = QTest::currentDataTag();
        exportOrFail(QStringList{writeScratch("m.maze", "^.#.\n..#.\n.$#.\n"), "--size", "641x361",
                                 "--duration", "2", "--fps", "25", "--hold", "1", "-o", name}
                     + options);
        const QJsonObject video = probe(scratch(name));
        QVERIFY(video["codec_name"] == codec && video["width"] == 640 && video["height"] == 360);
        QCOMPARE(video["frames"], 75);
        QVERIFY(std::abs(video["duration"].toDouble() - 3) < 0.045);
        const QImage last = frameOf(scratch(name), 74);
        const Theme& theme = themes().front();
        for (const QRgb colour :
             {theme.background, theme.wall, theme.floor, theme.closed, theme.open, theme.solved})
            QVERIFY2(pixelsNear(last, colour, 4) > 2500, qPrintable(QColor(colour).name()));
    }

    void decodedFramesMatchThePngs_data()
    {
        QTest::addColumn<QStringList>("source");
        for (const char* name : {"maze.maze", "terrain.pathscope"}) {
            QTest::addRow("%s", name) << QStringList{sample(name)};
            QTest::addRow("%s, following", name) << QStringList{sample(name), "--follow"};
        }
    }

    void decodedFramesMatchThePngs()
    {
        QFETCH(const QStringList, source);
        const QStringList common =
            source + QStringList{"--size", "1280x720", "--duration", "1", "--hold", "0"};
        exportOrFail(common + QStringList{"-o", "match.mp4"});
        exportOrFail(common + QStringList{"--skip-video", "--batch", "3", "-o", "frames"});
        exportOrFail(common + QStringList{"-o", "last.png"});
        QCOMPARE(QDir(scratch("frames"))
                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden)
                     .size(),
                 30);
        const double quality = psnrOf(scratch("match.mp4"), {"-i", scratch("frames/%08d.png")});
        QVERIFY2(quality >= 40, qPrintable(QString::number(quality)));
        const int worst = worstPatchOf(scratch("match.mp4"), {"-i", scratch("frames/%08d.png")});
        QVERIFY2(worst <= 12, qPrintable(QString::number(worst)));
        QVERIFY(QImage(scratch("last.png")) == QImage(scratch("frames/00000029.png")));
    }

    void pacingAlwaysEndsOnTheResult()
    {
        const QString line = writeScratch("line.maze", "^........$\n");
        for (const auto& [options, frames] : {std::pair<QString, int>{"--step 4", 4},
                                              {"--fps 5 --range 2-6", 5},
                                              {"--duration 1 --ease", 30},
                                              {"", 150}}) {
            QCOMPARE(shell("$P export " + line + " --size 320x180 --hold 0 --skip-video -o paced "
                           + options)
                         .status,
                     0);
            QCOMPARE(QDir(scratch("paced")).entryList(QDir::Files).size(), frames);
            const QImage last(scratch(QString("paced/%1.png").arg(frames - 1, 8, 10, QChar('0'))));
            QCOMPARE(pixelsNear(last, themes().front().solved, 0) > 500,
                     !options.contains("range"));
        }
    }

    void thinLinesSurviveAHugeMap()
    {
        const Problem problem{
            Map(4096, 4096), {.diagonals = true}, Point{40, 2048}, Point{700, 2048}};
        const RunPointer run = recordRun("dijkstra", problem);
        must(exportMedia({run}, {.duration = 0.1, .holdSeconds = 0, .showsLegend = false},
                         scratch("thin.mp4").toStdString(), {}));
        const QImage last = frameOf(scratch("thin.mp4"), 2);
        QVERIFY(pixelsNear(last, themes().front().solved, 45) > 150);
        QVERIFY(pixelsNear(last, themes().front().open, 45) > 300);
    }

    void partsNeverOverlapOrLeaveTheFrame()
    {
        forSeeds(500, [](Random& random) {
            const ExportSettings settings{.showsProgress = random.chance(0.5)};
            // So many letters, wrapped.
            const auto text = [&](int letters) -> Layout::Height {
                return [length = random.below(2) * random.below(letters)](double width,
                                                                          double size) {
                    return std::min(std::ceil(length * size / 2 / (width + 1)), 18.0) * size * 1.4;
                };
            };
            // A narrow frame has thin margins, and many rows.
            const int frameWidth = 200 + random.below(random.chance(0.5) ? 20 : 3800);
            const QSize size(frameWidth, random.chance(0.2) ? 0 : 200 + random.below(3800));
            const std::size_t panes = 1 + random.below(16);
            std::vector<double> treeShares(random.chance(0.5) ? panes : 0);
            std::ranges::generate(treeShares, [&] { return 0.5 + random.below(6) / 10.0; });
            const auto caption = [height = text(100)](std::size_t, std::size_t, double width,
                                                      double type) { return height(width, type); };
            const auto rulers = [side = random.below(2)](double type) {
                return QSize(int(type), int(type)) * side;
            };
            const Layout layout(settings, size,
                                {panes, QSizeF(1 + random.below(500), 1 + random.below(500)),
                                 treeShares, 1, text(200), caption, rulers, text(200), text(600),
                                 text(200), text(60)});
            QList<QRect> parts{layout.title,  layout.plot,    layout.progress,
                               layout.legend, layout.message, layout.key};
            for (const Layout::Pane& pane : layout.panes)
                parts << pane.caption << pane.scene << pane.tree;
            parts.removeIf([](QRect part) { return part.isEmpty(); });
            for (const QRect part : parts) {
                QVERIFY(QRect({}, layout.size).contains(part));
                QCOMPARE(std::ranges::count_if(parts,
                                               [&](QRect other) { return other.intersects(part); }),
                         1);
            }
        });
    }

    void figuresAreSmallKeepTheirTextAndRender()
    {
        const QString title = R"(<b>A* & "B"</b>)";
        QCOMPARE(shell("$P generate random --size 512x512 -o large.maze; $P generate prim --size "
                       "21x15 -o small.maze")
                     .status,
                 0);
        for (const char* maze : {"large.maze", "small.maze"}) {
            for (const char* name : {"figure.svg", "figure.pdf", "figure.png"}) {
                exportOrFail({maze, "--title", title, "--width", "100", "-o", name});
                QVERIFY2(QFileInfo(scratch(name)).size() < 500'000 || QString(name).endsWith("png"),
                         name);
            }
            QStringList texts;
            for (QXmlStreamReader svg(contentsOf(scratch("figure.svg"))); !svg.atEnd();
                 svg.readNext())
                texts << svg.text().toString();
            QVERIFY(texts.contains(title)
                    && contentsOf(scratch("figure.svg")).contains(R"(width="100mm")"));
            QVERIFY(shell("pdftotext figure.pdf -").output.contains("A* & \"B\""));

            const QImage truth =
                QImage(scratch("figure.png"))
                    .scaled(40, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            for (const char* command :
                 {"rsvg-convert -w 1180 figure.svg", "pdftoppm -r 300 -png figure.pdf"}) {
                const QImage seen =
                    QImage::fromData(shell(command).output)
                        .scaled(40, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                int alike = 0;
                Area{0, 0, 40, 40}.forEach([&](Point at) {
                    alike += int(isNear(seen.pixel(at.x, at.y), truth.pixel(at.x, at.y), 24));
                });
                QVERIFY2(alike > 1550,
                         qPrintable(QString("%1 %2 %3").arg(maze, command).arg(alike)));
            }
        }
    }

    void aFailedOrInterruptedExportLeavesTheEarlierFile()
    {
        QDir().mkdir(scratch("keep"));
        writeScratch("keep/old.mp4", "earlier");
        QCOMPARE(runCommand({"export", sample("terrain.pathscope"), "-o", "run.pathscope"}).status,
                 0);
        const QString command = "$P export run.pathscope --duration 600 ";
        for (const QString& script :
             {"ulimit -f 200; " + command + "--follow -o keep/old.mp4",
              "timeout --preserve-status -s INT 1.5 " + command + "-o keep/old.mp4",
              "timeout --preserve-status -s INT 1.5 " + command + "--skip-video -o keep/frames",
              command
                  + "-o keep/old.mp4 & sleep 1.5; for _ in {1..2000}; do kill $!; done; wait $!",
              command + "-o keep/old.mp4/inside.mp4"}) {
            const Finished result = shell(script);
            QVERIFY2(
                result.status == 2
                    && result.errors.contains(QRegularExpression("cannot be written|cancelled")),
                qPrintable(script + result.errors));
            QCOMPARE(contentsOf(scratch("keep/old.mp4")), "earlier");
            QCOMPARE(QDir(scratch("keep"))
                         .entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
                     {"old.mp4"});
        }
    }

    void aLaterInterruptEndsAStuckCommand()
    {
        // It is stuck writing to a full pipe.
        const Finished result =
            shell("mkfifo full; exec 3<>full; timeout 0.2 cat /dev/zero >&3; $P algorithms >&3 & "
                  "sleep 1.5; kill $!; sleep 1.5; kill $! && wait $!");
        QCOMPARE(result.status, 128 + SIGTERM);
    }
};

QTEST_MAIN(ExportTest)
#include "ExportTest.moc"
