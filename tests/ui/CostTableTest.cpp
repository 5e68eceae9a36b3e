#include "support/WindowDriver.h"

#include <QLineEdit>

using namespace pathscope;
using namespace pathscope::testing;

class CostTableTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void tagsAndCodesAreEditedAndABadCodeIsRefused()
    {
        Problem problem{Map(4, 4), {}, Point{0, 0}, Point{3, 3}};
        Profile expected = problem.map.terrain.emplace(4, 4).profile;
        WindowDriver driver;
        driver.show(problem);
        bool staysOpen = false;
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QLineEdit>("tags.water", &dialog).setText("water, stream");
            driver.find<QLineEdit>("codes.water", &dialog).setText("80 lake");
            dialog.accept();
            staysOpen = dialog.isVisible();
            driver.find<QLineEdit>("codes.water", &dialog).setText("80 -1");
            dialog.accept();
        });
        driver.trigger("map.costs");
        QVERIFY(staysOpen);
        expected.cover.front().tags = {"water", "stream"};
        expected.cover.front().codes = {80, -1};
        QVERIFY(driver.problem().map.terrain.value().profile == expected);
    }
};

QTEST_MAIN(CostTableTest)
#include "CostTableTest.moc"
