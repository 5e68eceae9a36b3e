#include "exporter/Composition.h"
#include "exporter/Export.h"
#include "grid/generators/Generators.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "support/Videos.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// The colour at a place, unless an edge is near enough for renderers to disagree.
std::optional<QRgb> plainColourAt(const QImage& image, QPoint at)
{
    bool isPlain = true;
    Area{-2, -2, 3, 3}.forEach([&](Point offset) {
        isPlain = isPlain && image.pixel(at + QPoint(offset.x, offset.y)) == image.pixel(at);
    });
    return isPlain ? std::optional(image.pixel(at)) : std::nullopt;
}

/// A figure as another program shows it.
class Page
{
public:
    Page(const RunPointer& run, const ExportSettings& settings, const QString& viewer)
        : m_composition(must(Composition::make({run}, settings, {})))
    {
        must(exportMedia({run}, settings, scratch("figure").toStdString(), {}));
        m_composition.seekTo(double(settings.iterations.front()));
        const QSize size = m_composition.layout().size;
        m_image = QImage::fromData(shell(viewer.arg(size.width()).arg(size.height())).output);
    }

    QPoint pixelOf(QPointF cells) const
    {
        return m_composition.layout().panes[0].scene.topLeft()
               + (m_composition.panes()[0].viewport.toPixel(cells) - QPointF(0.5, 0.5)).toPoint();
    }

    bool shows(QRgb colour, QPointF cells) const
    {
        return colourGap(m_image.pixel(pixelOf(cells)), colour) < 16;
    }

    const QImage& image() const { return m_image; }

private:
    Composition m_composition;
    QImage m_image;
};

RunPointer randomRun(Random& random)
{
    // Past 6,400 cells, the map goes in as a picture.
    const int longest = random.chance(0.2) ? 130 : 75;
    const char* const kind = std::array{"prim", "random", "caves"}[random.below(3)];
    return recordRun("astar", must(generate(kind, {.width = 9 + random.below(longest),
                                                   .height = 9 + random.below(longest),
                                                   .seed = std::uint64_t(random.below(1000))})));
}

/// Walls are held to the map. The search's colours are held to the PNG figure, also on the
/// lines between cells, where a seam would show.
void checkEveryCell(const RunPointer& run, const ExportSettings& settings, const QString& viewer)
{
    const Page page(run, settings, viewer);
    const QImage png = must(renderFigure({run}, settings, {}));
    const QRgb wall = settings.style.theme->wall;
    const Map& map = run->problem().map;
    int underMarks = 0;
    int wrong = 0;
    map.area().forEach([&](Point cell) {
        const QPointF centre(cell.x + 0.5, cell.y + 0.5);
        if (page.shows(wall, centre) != isWall(map.tiles.at(cell)))
            ++(plainColourAt(png, page.pixelOf(centre)) == wall ? wrong : underMarks);
        for (const QPointF at : {centre, centre + QPointF(0.5, 0), centre + QPointF(0, 0.5)}) {
            if (const auto colour = plainColourAt(png, page.pixelOf(at)))
                wrong += int(!page.shows(*colour, at));
        }
    });
    QCOMPARE(wrong, 0);
    QVERIFY2(underMarks <= 12, qPrintable(QString::number(underMarks)));
}

} // namespace

class VectorFigureTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void everyCellIsAsOnTheMap_data()
    {
        QTest::addColumn<MediaFormat>("format");
        QTest::addColumn<QString>("viewer");
        QTest::newRow("svg") << MediaFormat::Svg << "rsvg-convert -w %1 -h %2 figure";
        QTest::newRow("pdf") << MediaFormat::Pdf << "pdftoppm -scale-to-x %1 -scale-to-y %2 figure";
    }

    void everyCellIsAsOnTheMap()
    {
        QFETCH(const MediaFormat, format);
        QFETCH(const QString, viewer);
        forSeeds(30, [&](Random& random) {
            const RunPointer run = randomRun(random);
            const ExportSettings settings{
                .format = format,
                .widthMillimetres = 110.0 + random.below(60),
                .iterations = {std::uint64_t(random.below(run->log().iterationCount()))}};
            checkEveryCell(run, settings, viewer);
        });
    }

    void theFrontierShowsNowhereElse_data() { everyCellIsAsOnTheMap_data(); }

    void theFrontierShowsNowhereElse()
    {
        QFETCH(const MediaFormat, format);
        QFETCH(const QString, viewer);
        Problem problem{Map(31, 23), {}, Point{1, 1}, Point{29, 1}};
        for (int x = 3; x < 28; x += 2)
            problem.map.tiles.set({x, 18}, Tile::Wall);
        const Page page(recordRun("dijkstra", problem), {.format = format, .iterations = {6}},
                        viewer);
        // All else is white or bluish.
        const QImage& image = page.image();
        int warm = 0;
        Area{0, page.pixelOf({0, 8}).y(), page.image().width(), page.pixelOf({0, 23}).y() + 2}
            .forEach([&](Point at) {
                const QRgb colour = image.pixel(at.x, at.y);
                warm += int(qRed(colour) > qBlue(colour) + 2);
            });
        QCOMPARE(warm, 0);
    }

    void oblongCellsKeepTheirProportions_data() { everyCellIsAsOnTheMap_data(); }

    void oblongCellsKeepTheirProportions()
    {
        QFETCH(const MediaFormat, format);
        QFETCH(const QString, viewer);
        Problem problem = must(generate("prim", {.width = 31, .height = 11}));
        problem.map.terrain.emplace(31, 11).georeference = {Georeference::Unit::Metres, {10, 25}};
        const RunPointer run = recordRun("astar", problem);
        const ExportSettings settings{.format = format, .iterations = {20}};
        const Page page(run, settings, viewer);
        const QPoint size = page.pixelOf({31, 11}) - page.pixelOf({0, 0});
        QVERIFY(std::abs(size.y() - size.x() * 275 / 310) <= 2
                && size.x() > 0.95 * page.image().width());
        checkEveryCell(run, settings, viewer);
    }
};

QTEST_MAIN(VectorFigureTest)
#include "VectorFigureTest.moc"
