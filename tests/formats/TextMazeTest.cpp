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
        add("rooms as strings", "m = ['+--+--+',\n '|S |E |',\n '+--+--+']", "#####/#^#$#/#####",
            "5 x 3");
        add("rooms below a ruler", "01234\n+-+-+\n|S|E|\n+-+-+\n", "#####/#^#$#/#####", "5 x 3");
        add("size", "2 4\n#S#E\n#...\n", "#^#$/#...", "2 x 4 is read as the maze's size");
        add("size, width first", "4,2\n0010\n0000\n", "..#./....", "4 x 2 is");
        add("size on two lines", "2\n3\nS #\n# E\n", "^.#/#.$", "2 x 3 is");
        add("side", "3\n101\n000\n110\n", "#.#/.../##.", "3 is read as the maze's size");
        add("size in rooms", "2 2\n+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+\n",
            "#####/#^..#/###.#/#$..#/#####", "2 x 2 is");
        add("weight above a column", "2\n^\n$\n", "2/^/$", "weights");
        add("two columns", "3 4\n5 6\n7 8\n", "34/56/78", "weights");
        add("title", "Maze 1:\n\n2 x 3\nS #\n# E\n", "^.#/#.$", "'Maze 1:' is read as a title");
        add("title in a sheet", "My maze,,\n0,0,1\n", "..#", "is read as a title");
        add("pandas", ",0,1,2,3,4,5,6,7,8,9,10\n0,1,0,0,0,0,0,0,0,0,0,1\n", "#.........#",
            "numbers of the columns");
        add("ruler", "0123\nS.#E\n", "^.#$", "numbers of the columns");
        add("2 and 3", "2,0,1\n1,0,3\n", "^.#/#.$", "3 is read as the goal");
        add("more 2s", "2,0,1\n2,0,3\n", "2#./2#3", "weights");
        add("X", "XSXX\nX  F\n", "#^##/#..$", "X is read as a wall");
        add("stars", "S.*\n*.T\n", "^.#/#.$", "T is read as the goal");
        add("micromouse", "o---o---o\n| S   G |\no---o---o\n", "#####/#^.$#/#####", "5 x 3");
        add("box", "┌───┬───┐\n│ S │ G │\n└───┴───┘\n", "#####/#^#$#/#####", "5 x 3");
        add("occupancy", "0,0,100\n100,0,0\n", "..#/#..", "100 is read as a wall");
        add("truth", "[[False, True],\n [False, False]]", ".#/..", "true is read as 1");
        add("truth in a sheet", "FALSE,TRUE\nFALSE,FALSE\n", ".#/..", "true is read as 1");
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

    void aTableHoldsWeightsUpTo99()
    {
        for (const char* separator : {",", " ", "\t"}) {
            const QByteArray text = QByteArray("1,12,9,99\n30,0,1,10\n").replace(",", separator);
            const Map map = must(openedMaze(text)).problem.map;
            std::vector<int> weights;
            map.area().forEach([&](Point cell) { weights.push_back(int(map.tiles.at(cell))); });
            QCOMPARE(weights, (std::vector{1, 12, 9, 99, 30, 0, 1, 10}));
        }
    }

    void aMessageKeepsPrintableTextAndEscapesTheRest()
    {
        QCOMPARE(excerpt("42°N 迷宫"), "'42°N 迷宫'");
        QCOMPARE(excerpt("\x1B\xB0 \xC2 \u009B \u200B \xE2\x82"),
                 R"('\x1b\xb0 \xc2 \xc2\x9b \xe2\x80\x8b \xe2\x82')");
        QCOMPARE(excerpt(QString(41, u'°').toStdString()),
                 "'" + QString(40, u'°').toStdString() + "...'");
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
        QVERIFY(causeOf("1,120\n").startsWith(":1: '120' is not a cell"));
        QVERIFY(causeOf("410 420 400\n415 430 400\n").startsWith(":1: '410' is not a cell"));
        QVERIFY(causeOf("3 4\nS..#\n#..E\n").startsWith(":1: this gives the size 3 x 4, but"));
        QVERIFY(causeOf("2 4\nS..#\n#.E\n").startsWith(":3: this row has 3 cells"));
        QVERIFY(causeOf("S**\n#.E\n").startsWith(":1: unknown symbol '*'"));
        QVERIFY(causeOf("S..\n..X\n").startsWith(":2: unknown symbol 'X'"));
        QVERIFY(causeOf("x y z\n500 70 1\n510 70 2\n500 80 3\n510 80 4\n").contains("(XYZ)"));
        QVERIFY(causeOf(QByteArray("^\0.\0$\0", 6)).contains("UTF-16"));
        QVERIFY(causeOf("\n▒▒\n").startsWith(":2: unknown symbol '▒' in column 1"));
        QCOMPARE(causeOf(" \n[]\n"), ": there are no cells in this text");
    }

    void anyTextIsReadOrRefused()
    {
        constexpr std::string_view alphabet = "  \n\n##..+-|01239S$,;\t[]'=";
        forSeeds(20'000, [&](Random& random) {
            std::string text;
            const int first = random.below(int(alphabet.size()));
            for (int count = random.below(20); count > 0; --count)
                text += random.chance(0.2) ? '\n'
                                           : alphabet[(first + random.below(9)) % alphabet.size()];
            LineReader lines = LineReader::ofText(text, "text");
            const auto maze = readMaze(lines);
            QVERIFY(maze ? weightedMazeText(mazeOf(weightedMazeText(*maze)))
                               == weightedMazeText(*maze)
                         : maze.error().file == "text");
        });
    }
};

QTEST_GUILESS_MAIN(TextMazeTest)
#include "TextMazeTest.moc"
