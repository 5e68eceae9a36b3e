#include "support/WindowDriver.h"

#include <QApplication>
#include <QWheelEvent>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Problem oblongField()
{
    Problem problem{Map(30, 10), {true, true}, Point{1, 1}, Point{28, 1}};
    problem.map.terrain.emplace(30, 10).georeference = {Georeference::Unit::Metres, {10, 25}};
    return problem;
}

} // namespace

class ProportionsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void oblongCellsAreShownAndPaintedWhereTheyLie()
    {
        WindowDriver driver;
        driver.show(oblongField());
        const QRectF map = driver.canvas().viewport().rectOf(driver.problem().map.area());
        QCOMPARE(map.height() / map.width(), 250.0 / 300);
        QVERIFY(QRectF(driver.canvas().rect()).contains(map));
        driver.press(Qt::Key_B);
        driver.drag({{20, 8}});
        QVERIFY(isWall(driver.problem().map.tiles.at({20, 8})));
        QCOMPARE(driver.colourAt({20, 8}), driver.studio().view.style().theme->wall);
    }

    void zoomingKeepsThePlaceUnderThePointer()
    {
        WindowDriver driver;
        driver.show(oblongField());
        const double scale = driver.canvas().viewport().scale;
        const QPoint at = driver.pixelOf({25, 9});
        QWheelEvent wheel(at, at, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&driver.canvas(), &wheel);
        driver.settle();
        QVERIFY(driver.canvas().viewport().scale > 2 * scale);
        QVERIFY((driver.pixelOf({25, 9}) - at).manhattanLength() <= 5);
    }
};

QTEST_MAIN(ProportionsTest)
#include "ProportionsTest.moc"
