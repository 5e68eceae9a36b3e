#include "support/WindowDriver.h"
#include "ui/widgets/Widgets.h"

#include <QInputDialog>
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

    void anAddedClassAndItsTagsOutlastAChangeOfProfile()
    {
        Problem problem{Map(4, 4), {}, Point{0, 0}, Point{3, 3}};
        problem.map.terrain.emplace(4, 4);
        WindowDriver driver;
        driver.show(problem);
        bool refusedTheSharedTag = false;
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QPushButton>("add", &dialog).click();
            driver.find<QDoubleSpinBox>("cost.range", &dialog).setValue(3);
            driver.find<QLineEdit>("tags.range", &dialog).setText("natural=mud");
            dialog.accept();
            refusedTheSharedTag = dialog.isVisible();
            driver.find<QLineEdit>("tags.range", &dialog).setText("military");
            driver.find<QLineEdit>("codes.water", &dialog).setText("80");
            dialog.accept();
        });
        driver.onDialog([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("range");
            dialog.accept();
        });
        driver.trigger("map.costs");
        QVERIFY(refusedTheSharedTag);

        driver.showPanel(PanelId::Terrain);
        auto& choice = driver.find<QComboBox>("terrain.profile");
        emit choice.activated(choice.findText("car"));
        driver.settle();
        const Profile& profile = driver.problem().map.terrain.value().profile;
        QCOMPARE(profile.cover[profile.coverOfTag("military").value()].cost, 150.0);
        QCOMPARE(profile.cover.front().codes, std::vector{80});
        QCOMPARE(choice.currentText(), "car");
    }

    void noNumberFieldDropsACommaOrAPoint()
    {
        const auto type = [](QAbstractSpinBox& box, const QLocale& locale, const char* keys) {
            box.setLocale(locale);
            box.selectAll();
            QTest::keyClicks(&box, keys);
            QTest::keyClick(&box, Qt::Key_Return);
        };
        for (const QLocale& locale : {QLocale("en_US"), QLocale("de_DE")}) {
            for (const auto& [keys, expected] :
                 {std::pair{"1,5", 1.5}, {"1.5", 1.5}, {"1,500", 1.5}, {"1,000.5", 7.0}}) {
                const std::unique_ptr<QDoubleSpinBox> number(
                    makeNumberBox({}, {}, 0, 1e9, 7, " m"));
                type(*number, locale, keys);
                QCOMPARE(number->value(), expected);
                const std::unique_ptr<QSpinBox> whole(makeWholeBox({}, {}, 0, 1'000'000, 7));
                type(*whole, locale, keys);
                QCOMPARE(whole->value(), 7);
            }
        }
    }
};

QTEST_MAIN(CostTableTest)
#include "CostTableTest.moc"
