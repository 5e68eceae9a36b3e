// Files as other programs and systems leave them.
#include "formats/FileHead.h"
#include "formats/TextFile.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QStringEncoder>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Result<Opened> openedAs(const QString& name, const QByteArray& contents)
{
    return openWholeFile(writeScratch(name, contents).toStdString(), {});
}

QString causeOf(const Result<Opened>& opened)
{
    return QString::fromStdString(opened ? "" : opened.error().cause);
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
}

} // namespace

class ForeignFilesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void posthocsOtherNamesGiveASolvedRun()
    {
        const Finished info =
            runCommand({"info", sourcePath("tests/imports/aliases.trace.yaml"), "--json"});
        QCOMPARE(info.json()["cost"], 2);
        QCOMPARE(runCommand({"check", sourcePath("tests/imports/aliases.trace.yaml")}).status, 0);
    }

    void aliasesAndMergesStandForTheirAnchors()
    {
        QCOMPARE(runCommand({"info", sourcePath("tests/imports/anchor.trace.yaml"), "--json"})
                     .json()["events"],
                 3);
        const Opened opened = must(openedAs(
            "merged.yaml",
            "base: &b {type: &t expanding, x: 1, y: 2, g: 7}\n"
            "list: &l [{x: 3, <<: *b}, {<<: [{type: open}, *b], y: 4}, {type: *t, x: 0, y: 0}]\n"
            "events: *l\n"));
        const Run& run = *opened.runs.at(0).run;
        const Geometry geometry = opened.problem.map.geometry();
        QCOMPARE(run.log().size(), 3);
        QVERIFY(run.log()[0].node() == geometry.cellAt({3, 2}) && run.log()[0].g() == 7);
        QVERIFY(run.log()[1].node() == geometry.cellAt({1, 4})
                && run.log()[1].kind() == EventKind::Generate);
        QVERIFY(run.log()[2].kind() == EventKind::Expand);
    }

    void anAliasBombIsRefused()
    {
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 50; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        QCOMPARE(causeOf(openedAs("bomb.yaml", bomb)),
                 "its aliases repeat far more than the file holds");
        QVERIFY(causeOf(openedAs("loop.yaml", "events: &e [*e]")).startsWith("the alias 'e'"));
    }

    /// Some of them straddle the pieces in which the file is read.
    void surrogatePairsAreOneCharacter()
    {
        QByteArray trace = "{\"title\": \"\\\\ud83d \\ud83d\", \"events\": [";
        for (int count = 0; count < 20'000; ++count)
            trace += "{\"type\": \"\\ud83d\\ude00\"}," + QByteArray(count % 7, ' ');
        const Opened opened =
            must(openedAs("emoji.json", trace + "{\"type\": \"source\", \"x\": 0, \"y\": 0}]}"));
        const Run& run = *opened.runs.at(0).run;
        for (Position index = 0; index < 20'000; ++index)
            QCOMPARE(run.text(run.log()[index].textId()), "😀");
    }

    void utf16GivesTheSameResult()
    {
        for (const char* seed :
             {"maze/small.maze", "map/small.map", "fornax/small.fornax", "ascii-grid/small.asc",
              "posthoc/small.trace.yaml", "posthoc/small.trace.json"}) {
            const QByteArray text = contentsOf(sourcePath("tests/fuzz/seeds/") + seed);
            const auto infoOn = [](const QByteArray& bytes) {
                return runCommand({"info", writeScratch("nameless", bytes)});
            };
            const Finished expected = infoOn(text);
            QCOMPARE(expected.status, 0);
            for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
                QCOMPARE(infoOn(encoded(text, encoding)).output, expected.output);
        }
    }

    void longUtf16LosesNoCharacter()
    {
        const QString text = QString("é😀迷\n").repeated(100'000);
        const std::string path =
            writeScratch("long.txt", encoded(text, QStringConverter::Utf16LE)).toStdString();
        QVERIFY(must(openText(path))->readAll() == text.toUtf8());
        QVERIFY(must(readWholeText(path, 1 << 30)) == text.toStdString());
    }

    void namesNeedNotBeUtf8()
    {
        const Finished result =
            shell("set -e; N=$'caf\\xe9'; mkdir $N; cd $N; printf '^.\\n.$\\n' > $N.maze\n"
                  "cp ${P%/*}/../lib/pathscope/examples/faulty-astar.so $N.so\n"
                  "for S in pathscope trace.yaml png tif map; do $P solve $N.maze -a ./$N.so -o "
                  "$N.$S; test -s $N.$S; done\n"
                  "for S in pathscope trace.yaml tif map; do $P info $N.$S --json; done\n"
                  "PATHSCOPE_PLUGIN_PATH=$PWD $P solve $N.maze -a faulty-astar\n"
                  "touch $N.tif.ovr; $P export $N.maze -o $N.tif; test ! -e $N.tif.ovr\n"
                  "$P export $N.maze --skip-video --duration 0.1 --hold 0 -o $N; test -s "
                  "$N/00000000.png\n"
                  "$P new-plugin $N.project; test -s $N.project/plugin.cpp\n"
                  "$P info $N.missing 2>&1 | grep -aF \"$N.missing: there is no such file\"\n"
                  "cd ..; rm -r $N");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
    }

    void anyPathSurvivesAQString()
    {
        QCOMPARE(pathToQt("é/迷😀"), "é/迷😀");
        forSeeds(5000, [](Random& random) {
            constexpr std::string_view pieces[] = {
                "a",    "é",    "😀",   "\xEF\xBB\xBF", "\xEF\xBF\xBD", "\xE9",
                "\x80", "\xFF", "\xF0", "\xC0\xAF",     "\xED\xB3\xA9"};
            std::string path;
            for (int count = random.below(8); count > 0; --count)
                path += pieces[random.below(std::size(pieces))];
            QCOMPARE(pathFromQt(pathToQt(path)), path);
        });
    }

    void aReplacedFileKeepsItsPermissions()
    {
        QCOMPARE(shell("umask 022; echo '^$' > new.maze; touch old.maze; chmod 660 old.maze; "
                       "$P export new.maze -o old.maze; $P export new.maze -o newer.maze; "
                       "stat -c '%a %s' old.maze newer.maze")
                     .output,
                 "660 3\n644 3\n");
    }

    void whatIsNotReadIsNamed()
    {
        for (const char* name : {"dem.tif", "maze.txt"}) {
            const auto says = [&](const QByteArray& bytes, const char* words) {
                return causeOf(openedAs(name, bytes)).contains(words);
            };
            QVERIFY(says("version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS"));
            QVERIFY(says("\n\n<!DOCTYPE html>\n<html>", "web page"));
            QVERIFY(says("%PDF-1.7\n", "PDF"));
            QVERIFY(says("PK\3\4..[Content_Types].xml.._rels/.rels", "spreadsheet"));
        }
        const auto whyUnread = [](const QByteArray& bytes) {
            return QString::fromStdString(
                must(FileHead::of(writeScratch("a", bytes).toStdString())).whyUnread());
        };
        QVERIFY(whyUnread("PK\3\4").contains("with zip"));
        QVERIFY(whyUnread("\x1F\x8B\x08").contains("with gzip"));
        QVERIFY(causeOf(openWholeFile(scratch(".").toStdString(), {})).contains("a folder"));
        QVERIFY(
            causeOf(openedAs("cut.json", "{\"events\": [{\"type\": \"sou")).contains("cut short"));
        QCOMPARE(causeOf(openedAs("none.json", "{\"events\": []}")), "this trace has no events");
    }
};

QTEST_GUILESS_MAIN(ForeignFilesTest)
#include "ForeignFilesTest.moc"
