#include "support/Support.h"

#include <QImage>
#include <QRegularExpression>

#include <random>
#include <set>

using namespace pathscope;
using namespace pathscope::testing;

constexpr double never = std::numeric_limits<double>::infinity();

/// A row as the test made it up. Its expected cost is 100.
struct Made
{
    QString map;
    QString algorithm;
    int row;
    bool isAnswer;
    double seconds;
    double expanded;
    std::vector<std::pair<double, double>> solutions; ///< the last is its answer
};

namespace {

std::vector<Made> madeRows(const QStringList& algorithms, const QStringList& maps, int count)
{
    std::mt19937 random(7);
    std::vector<Made> rows;
    for (const QString& map : maps) {
        for (int row = 0; row < count; ++row) {
            for (const QString& algorithm : algorithms) {
                Made made{map, algorithm, row, random() % 6 != 0, 0, double(random() % 5000 * row)};
                double cost = 200;
                for (auto left = 1 + random() % 3; left > 0; --left) {
                    made.seconds +=
                        std::round(std::pow(10, double(random() % 4000) / 1000)) / 0x1p10;
                    made.solutions.emplace_back(made.seconds, cost -= double(1 + random() % 30));
                }
                rows.push_back(made);
            }
        }
    }
    return rows;
}

void writeRows(const QString& name, const std::vector<Made>& rows)
{
    QString text = "scenario,row,bucket,algorithm,status,cost,expected_cost,verdict,expanded,"
                   "generated,search_seconds,solutions,map,prepare_seconds\n";
    const auto exact = [](double value) { return QString::number(value, 'g', 17); };
    for (const Made& made : rows) {
        QStringList curve;
        for (const auto& [seconds, cost] : made.solutions)
            curve << exact(seconds) + ':' + exact(cost);
        text += QStringList{made.map + ".scen",
                            exact(made.row),
                            exact(std::floor(made.row / 10.0)),
                            '"' + made.algorithm + '"',
                            "solved",
                            exact(made.solutions.back().second),
                            "100",
                            made.isAnswer ? "suboptimal" : (made.row % 2 ? "wrong" : "failed"),
                            exact(made.expanded),
                            "1",
                            exact(made.seconds),
                            curve.join(' '),
                            made.map + ".map",
                            "1"}
                    .join(',')
                + '\n';
    }
    writeScratch(name, text.toUtf8());
}

Finished plot(const QString& arguments)
{
    return shell("env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM $P plot " + arguments);
}

using Points = QList<QPointF>;

/// By "panel,series", or else the series.
QMap<QString, Points> plotted(const QString& arguments)
{
    if (const Finished result = plot("rows.csv -o numbers.csv " + arguments); result.status != 0)
        qFatal("%s", qPrintable(result.errors));
    QStringList lines = QString(contentsOf(scratch("numbers.csv"))).trimmed().split('\n');
    const int names = lines.takeFirst().startsWith("panel,") ? 2 : 1;
    QMap<QString, Points> curves;
    for (const QString& line : lines) {
        const QStringList cells = line.split(',');
        curves[cells.first(names).join(',')]
            << QPointF(cells[names].toDouble(), cells[names + 1].toDouble());
    }
    return curves;
}

bool areClose(const Points& a, const Points& b)
{
    return std::ranges::equal(a, b, [](QPointF p, QPointF q) {
        return (p - q).manhattanLength() <= 1e-8 * p.manhattanLength();
    });
}

double quantile(QList<double> values, double share)
{
    std::ranges::sort(values);
    const double place = share * double(values.size() - 1);
    const double below = values[qsizetype(place)];
    return below + (values[qsizetype(std::ceil(place))] - below) * std::fmod(place, 1);
}

double stairsAt(const Points& stairs, double x, double before)
{
    for (const QPointF step : stairs)
        before = step.x() <= x ? step.y() : before;
    return before;
}

} // namespace

class PlotTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private:
    std::vector<Made> rowsOf(const QString& key) const
    {
        std::vector<Made> rows;
        std::ranges::copy_if(m_rows, std::back_inserter(rows), [&](const Made& made) {
            return made.map + ',' + made.algorithm == key;
        });
        return rows;
    }

    QList<double> answersOf(const QString& key, double Made::* metric, int bucket = -1) const
    {
        QList<double> values;
        for (const Made& made : rowsOf(key)) {
            if (made.isAnswer && (bucket < 0 || made.row / 10 == bucket))
                values << made.*metric;
        }
        std::ranges::sort(values);
        return values;
    }

    const std::vector<Made> m_rows = madeRows({"a", "r:seed=1", "r:seed=2"}, {"east", "west"}, 40);
    const QStringList m_keys{"east,a", "east,r:seed=1", "east,r:seed=2",
                             "west,a", "west,r:seed=1", "west,r:seed=2"};

private slots:
    void initTestCase()
    {
        writeRows("rows.csv", m_rows);
        QStringList twelve{"<b>bold</b> & 2x3-final (fi)", QString("unbroken").repeated(12),
                           "A long name, with many words, that cannot fit on one line of a column"};
        while (twelve.size() < 12)
            twelve << QString("A* (weight=%1)").arg(twelve.size());
        writeRows(
            "many.csv",
            madeRows(twelve, {"a", "b", "c", "d", "e", QString("long-name").repeated(6)}, 25));
    }

    void cactusBoxAndBucketAreOfTheAnswersAlone()
    {
        const auto cactus = plotted("--kind cactus --group-by map");
        const auto boxes = plotted("--kind box --group-by scenario --metric expanded");
        const auto buckets = plotted("--kind bucket");
        QCOMPARE(buckets.keys(), m_keys);
        for (const QString& key : m_keys) {
            Points sorted, box, medians;
            for (const double seconds : answersOf(key, &Made::seconds))
                sorted << QPointF(double(sorted.size() + 1), seconds);
            for (const double percent : {0, 5, 25, 50, 75, 95, 100})
                box << QPointF(percent, quantile(answersOf(key, &Made::expanded), percent / 100));
            for (int bucket = 0; bucket < 4; ++bucket)
                medians << QPointF(bucket, quantile(answersOf(key, &Made::seconds, bucket), 0.5));
            QVERIFY(areClose(cactus[key], sorted));
            QVERIFY(areClose(boxes[key], box));
            QVERIFY(areClose(buckets[key], medians));
        }
    }

    void successAndAnytimeCountEveryQueryAtEveryTime()
    {
        const auto success = plotted("--kind success --group-by map");
        const auto anytime = plotted("--kind anytime --group-by map");
        for (const QString& key : m_keys) {
            const std::vector<Made> rows = rowsOf(key);
            for (int step = 0; step < 283; ++step) {
                const double time = 1.01e-4 * std::pow(1.05, step); // up to 100 s
                double answered = 0;
                QList<double> ratios;
                for (const Made& made : rows) {
                    answered += made.isAnswer && made.seconds <= time ? 1 : 0;
                    ratios << never;
                    for (const auto& [seconds, cost] : made.solutions)
                        ratios.back() =
                            made.isAnswer && seconds <= time ? cost / 100 : ratios.back();
                }
                std::ranges::sort(ratios);
                QCOMPARE(stairsAt(success[key], time, 0), answered / 40);
                QCOMPARE(stairsAt(anytime[key], time, never), ratios[19]);
            }
        }
    }

    void aScatterPairsTheQueriesThatBothAnswered()
    {
        const auto points =
            plotted("--kind scatter --group-by map -a r:seed=2 a --label R --label A");
        QCOMPARE(points.keys(), (QStringList{"east,A", "west,A"}));
        const auto across = rowsOf("west,r:seed=2");
        Points expected;
        for (const Made& up : rowsOf("west,a")) {
            if (up.isAnswer && across[up.row].isAnswer)
                expected << QPointF(across[up.row].seconds, up.seconds);
        }
        QVERIFY(areClose(points["west,A"], expected));
        QCOMPARE(plotted("--kind scatter").size(), 2);
    }

    void seedsPoolIntoOneSeries()
    {
        const auto curves = plotted("--kind cactus --pool seed");
        QCOMPARE(curves.keys(), (QStringList{"a", "r"}));
        QCOMPARE(curves["r"].size(), std::ranges::count_if(m_rows, [](const Made& made) {
                     return made.isAnswer && made.algorithm != "a";
                 }));
    }

    void noTextIsCutOffOrOverlaps_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"cactus", "box", "bucket", "scatter", "anytime", "success"})
            QTest::newRow(kind) << kind;
    }

    void noTextIsCutOffOrOverlaps()
    {
        QFETCH(const QString, kind);
        QCOMPARE(plot("many.csv --group-by map -o many.pdf --kind " + kind).status, 0);
        const QString found = shell("pdftotext -bbox many.pdf -").output;
        const auto size = QRegularExpression("width=.([\\d.]+). height=.([\\d.]+)").match(found);
        const QRectF page(0, 0, size.captured(1).toDouble(), size.captured(2).toDouble());
        QCOMPARE(qRound(page.width() / 72 * 25.4), 84);
        QList<QRectF> boxes;
        QString text;
        for (const QRegularExpressionMatch& word :
             QRegularExpression(
                 "xMin=.([-\\d.]+). yMin=.([-\\d.]+). xMax=.([-\\d.]+). yMax=.([-\\d.]+).>([^<]*)")
                 .globalMatch(found)) {
            const auto at = [&](int index) { return word.captured(index).toDouble(); };
            const QRectF box =
                QRectF(QPointF(at(1), at(2)), QPointF(at(3), at(4))).adjusted(0.3, 0.3, -0.3, -0.3);
            QVERIFY2(page.contains(box), qPrintable(word.captured()));
            QVERIFY2(
                std::ranges::none_of(boxes, [&](QRectF other) { return other.intersects(box); }),
                qPrintable(word.captured()));
            boxes << box;
            text += word.captured(5) + ' ';
        }
        QVERIFY2(text.contains("2x3-final (fi)") && text.contains("(weight=11)"), qPrintable(text));
        QVERIFY2(text.contains(QRegularExpression("\\d m?s ")), qPrintable(text));
        QVERIFY(!text.contains(QRegularExpression("\\de[-+]")));
        QCOMPARE(shell("pdfimages -list many.pdf | wc -l").output.trimmed(), "2");
    }

    void twelveSeriesInGreyAreTextAndDashes()
    {
        QCOMPARE(plot("many.csv --kind success --grey -o grey.svg -o grey.png").status, 0);
        QVERIFY(textsOfSvg("grey.svg").contains("<b>bold</b> & 2x3-final (fi)"));
        QVERIFY(textsOfSvg("grey.svg").contains("100%"));
        const QString svg = contentsOf(scratch("grey.svg"));
        QVERIFY(!svg.contains("<image"));
        std::set<QString> pens;
        for (const QRegularExpressionMatch& pen :
             QRegularExpression("<g [^>]*?(stroke=.#.*?) stroke-width=.2\\.875").globalMatch(svg))
            pens.insert(pen.captured(1));
        QCOMPARE(pens.size(), 12U);
        const QImage picture(scratch("grey.png"));
        QVERIFY(picture.allGray());
        QCOMPARE(picture.pixel(0, 0), qRgb(255, 255, 255));
        QCOMPARE(qRound(picture.width() * 1000.0 / picture.dotsPerMeterX()), 84);
    }

    void whatIsLeftOutOrHasNoPlaceIsSaid()
    {
        const Finished result =
            plot("rows.csv --kind cactus --metric expanded --y-axis log -o 0.svg");
        QVERIFY2(result.errors.contains("no place for zero"), qPrintable(result.errors));
        QVERIFY(
            result.errors.contains(QRegularExpression("a: \\d+ of 80 rows are wrong or failed")));
        // One on each axis.
        QCOMPARE(textsOfSvg("0.svg").count("0"), 2);
        QVERIFY(textsOfSvg("0.svg").contains("10k"));
    }

    void manyRowsMakeASmallFileThatKeepsItsOutlier()
    {
        std::vector<Made> rows = madeRows({"a", "b"}, {"east"}, 20'000);
        QList<QByteArray> pictures;
        for (const double seconds : {1.0, 0.002}) {
            rows[0] = {"east", "a", 0, true, 25, 1, {{25, 150}}};
            rows[1] = {"east", "b", 0, true, seconds, 1, {{seconds, 150}}};
            for (std::size_t index = 2; index < rows.size(); index += 2)
                rows[index + 1].seconds = rows[index].seconds * (1 + double(index % 7) / 10);
            writeRows("long.csv", rows);
            QCOMPARE(plot("long.csv --kind scatter -o long.svg").status, 0);
            pictures << contentsOf(scratch("long.svg"));
        }
        QVERIFY(pictures[0] != pictures[1]);
        QVERIFY(pictures[0].size() < 100'000);
        QCOMPARE(plot("long.csv --kind success -o long.svg").status, 0);
        QVERIFY(contentsOf(scratch("long.svg")).size() < 60'000);
    }

    void whatMakesNoSenseIsRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        for (const auto& [arguments, message] : std::initializer_list<std::array<const char*, 2>>{
                 {"--kind pie", "cactus, box"},
                 {"--kind box --metric peak_bytes", "no row has a value"},
                 {"--kind anytime --metric expanded", "cost_ratio or cost"},
                 {"--kind success --metric prepare_seconds", "one value for each map"},
                 {"--kind bucket --group-by bucket", "cannot be grouped"},
                 {"--kind scatter -a a", "two algorithms"},
                 {"--kind box -a b", "r:seed=2"},
                 {"--kind box --width 0", "from 20 to 1000"},
                 {"--kind box --group-by bucket --height 20", "do not fit"},
                 {"--kind box -o second.jpg", ".pdf .svg"},
                 {"--kind box -o ./rows.csv", "rows.csv"}})
            QTest::newRow(arguments) << arguments << message;
    }

    void whatMakesNoSenseIsRefused()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Finished result = plot("rows.csv -o refused.pdf " + arguments);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        QVERIFY(!QFile::exists(scratch("refused.pdf")));
    }

    void onlyPicturesLoadTheWidgets()
    {
        const QString traced = "LD_DEBUG=files $P plot rows.csv --kind box -o ";
        QVERIFY(!shell(traced + "box.csv").errors.contains("Qt6Widgets"));
        QVERIFY(shell(traced + "box.pdf").errors.contains("Qt6Widgets"));
    }
};

QTEST_GUILESS_MAIN(PlotTest)
#include "PlotTest.moc"
