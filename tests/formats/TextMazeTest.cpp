#include "base/Strings.h"
#include "formats/Maze.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QRegularExpression>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Result<Opened> openedMaze(const QByteArray& text, const OpenOptions& options = {})
{
    return openWholeFile(writeScratch("posted.txt", text).toStdString(), options);
}

QString cellsOf(const Opened& opened)
{
    return QString::fromStdString(weightedMazeText(opened.problem)).replace('\n', '/').chopped(1);
}

/// Rooms with random walls between them, and two openings in the border.
QStringList randomLattice(Random& random)
{
    const int width = 2 * random.below(5) + 5;
    const int height = 2 * random.below(5) + 5;
    QStringList rows(height, QString(width, '#'));
    Area{1, 1, width - 1, height - 1}.forEach([&](Point cell) {
        const int oddness = cell.x % 2 + cell.y % 2;
        if (oddness == 2 || (oddness == 1 && random.chance(0.6)))
            rows[cell.y][cell.x] = '.';
    });
    rows[1][0] = '^';
    rows[height - 2][width - 1] = '$';
    return rows;
}

QString drawingOf(const QStringList& rows, int roomWidth, int roomHeight)
{
    QString text;
    for (int y = 0; y < rows.size(); ++y) {
        QString line;
        for (int x = 0; x < rows[y].size(); ++x) {
            const QChar wall = y % 2 == 1 ? '|' : "+-"[x % 2];
            line += QString(x % 2 == 1 ? roomWidth : 1, rows[y][x] == '#' ? wall : QChar(' '));
        }
        text += (line + '\n').repeated(y % 2 == 1 ? roomHeight : 1);
    }
    return text;
}

} // namespace

class TextMazeTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void eachKindIsReadAndEachGuessNoted_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* name, const char* text, const char* cells,
                            const char* note) {
            QTest::newRow(name) << QByteArray(text) << cells << note;
        };
        add("plain", "  ^#.  \n  ..$\n\n", "^#./..$", "");
        add("empty line", "^#.\n\n.#$\n", "^#./.#$", "blank lines");
        add("row of spaces", "^#.\n   \n.#$\n", "^#./.../.#$", "spaces");
        add("trimmed", "S#\n\n #E\n", "^#./.../.#$", "spaces");
        add("open edges", "   \n S \n #E\n", ".../.^./.#$", "spaces");
        add("indented", "```\n    #####\n    #A B#  \n    #####\n```\n", "#####/#^.$#/#####",
            "B is");
        add("double-spaced", "S #\n\n#  \n\n##G\n", "^.#/#../##$", "G is");
        add("blocks", "█\u00A0██\n█\u00A0\u00A0█\n██\u00A0█\n", "#^##/#..#/##$#", "opening at 2,2");
        add("spaced out", "S . #\n# . E\n", "^.#/#.$", "every other column");
        add("weights", "^19\n0.$\n", "^.9/#.$", "0 as a wall");
        add("packed matrix", "001\n100\n", "..#/#..", "1 is read as a wall");
        add("column", "0\n1\n", "./#", "1 is read as a wall");
        add("savetxt", "0.0e+00 1.0e+00\n0.0e+00 0.0e+00\n", ".#/..", "1 is read as a wall");
        add("csv", "0,0,1,\n1,0,0,\n", "..#/#..", "1 is read as a wall");
        add("sheet", "S,,#\n#,,E\n", "^.#/#.$", "spaces");
        add("json", "[[0,0,1],[1,0,0]]", "..#/#..", "1 is read as a wall");
        add("numpy", "[[0. 0. 1.]\n [1. 0. 0.]]\n", "..#/#..", "1 is read as a wall");
        add("c", "int m[2][3] = {\n {0, 0, 1},\n {1, 0, 0},\n};\n", "..#/#..",
            "1 is read as a wall");
        add("matlab", "m = [0 0 1; 1 0 0];", "..#/#..", "1 is read as a wall");
        add("symbols", "m = [['S', ' ', '#'],\n ['#', ' ', 'E']]", "^.#/#.$", "S is");
        add("strings", "m = [\n 'S #',\n '#  ',\n '##E',\n]", "^.#/#../##$", "S is");
        add("ends among ones", "S110\n1011\n011E\n", "^..#/.#../#..$", "0 is read as a wall");
        add("rooms", "+---+---+\n| S   E |\n+---+---+\n", "#####/#^.$#/#####", "5 x 3");
        add("frame", "+---+\n|S#E|\n|   |\n+---+\n", "#####/#^#$#/#...#/#####", "5 x 4");
    }

    void eachKindIsReadAndEachGuessNoted()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, note);
        for (const QByteArray& saved : {text, QByteArray(text).replace("\n", "\r\n")}) {
            const auto opened = openedMaze(saved);
            QVERIFY2(opened, opened ? "" : opened.error().message().c_str());
            QTEST(cellsOf(*opened), "cells");
            const QString notes = QString::fromStdString(joined(opened->notices));
            QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
            QVERIFY(mazeOf(saved.toStdString()) == opened->problem);
        }
    }

    void theGivenEndsSayWhichDigitIsAWall()
    {
        const QByteArray matrix = "1 1 0\n0 1 1\n";
        const auto cellsFor = [&](std::optional<Point> start, std::optional<Point> goal) {
            return cellsOf(must(openedMaze(matrix, {.start = start, .goal = goal})));
        };
        QCOMPARE(cellsFor(Point{0, 0}, Point{2, 1}), "..#/#..");
        QCOMPARE(cellsFor(Point{0, 0}, {}), "..#/#..");
        QCOMPARE(cellsFor(Point{0, 0}, Point{2, 0}), "##./.##");
        QCOMPARE(cellsFor(Point{0, 1}, Point{2, 0}), "##./.##");
        QCOMPARE(cellsFor(Point{-5, 70}, {}), "##./.##");
    }

    void aDrawingOfAnySizeGivesItsLatticeAndOpenings()
    {
        forSeeds(200, [](Random& random) {
            const QStringList rows = randomLattice(random);
            QString text = random.chance(0.3)
                               ? rows.join('\n').replace(QRegularExpression("[.^$]"), " ")
                               : drawingOf(rows, 1 + random.below(5), 1 + random.below(3));
            if (random.chance(0.5))
                text = "  " + text.replace('\n', "\n  ");
            if (random.chance(0.5))
                text.remove(QRegularExpression(" +$", QRegularExpression::MultilineOption));
            QCOMPARE(cellsOf(must(openedMaze(text.toUtf8()))), rows.join('/'));
        });
    }

    void weightsAreWrittenButNotGivenToPrograms()
    {
        writeScratch("heavy.txt", "^5#\n.9$\n");
        QCOMPARE(runCommand({"export", "heavy.txt", "-o", "heavy.maze"}).status, 0);
        QCOMPARE(contentsOf(scratch("heavy.maze")), "^5#\n.9$\n");
        QCOMPARE(runCommand({"export", "heavy.txt", "-o", "heavy.fornax"}).status, 0);
        QVERIFY(contentsOf(scratch("heavy.fornax")).contains("\n^.#..$\n"));
    }

    void whatIsNoMazeGetsItsCause()
    {
        const auto causeOf = [](const QByteArray& text) {
            const auto opened = openedMaze(text);
            return QString::fromStdString(opened ? "" : opened.error().message()).section("txt", 1);
        };
        QVERIFY(causeOf("S.E\n..G\n").startsWith(":2: 'E' and 'G' mark the same end"));
        QVERIFY(causeOf("[[0, 1],\n [0]]").startsWith(":2: this row has 1 cells"));
        QVERIFY(causeOf("0 1\n0\n").startsWith(":2: this row has 1 cells"));
        QVERIFY(causeOf("0,12\n").startsWith(":1: '12' is not a cell"));
        QVERIFY(causeOf("\n┌─┐\n").startsWith(":2: unknown symbol '┌' in column 1"));
        QCOMPARE(causeOf(" \n[]\n"), ": there are no cells in this text");
    }

    void anyTextIsReadOrRefused()
    {
        constexpr std::string_view alphabet = "  \n\n##..+-|01S$,;\t[]'=";
        forSeeds(20'000, [&](Random& random) {
            std::string text;
            const int first = random.below(int(alphabet.size()));
            for (int count = random.below(20); count > 0; --count)
                text += random.chance(0.2) ? '\n'
                                           : alphabet[(first + random.below(9)) % alphabet.size()];
            LineReader lines = LineReader::ofText(text, "text");
            const auto maze = readMaze(lines);
            QVERIFY(maze ? mazeOf(weightedMazeText(*maze)) == *maze : maze.error().file == "text");
        });
    }
};

QTEST_GUILESS_MAIN(TextMazeTest)
#include "TextMazeTest.moc"
