#include "support/Support.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QStringList pages()
{
    QStringList paths{sourcePath("README.md")};
    for (QDirIterator page(sourcePath("docs"), {"*.md"}); page.hasNext();)
        paths << page.next();
    return paths;
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theCommandsOfEachPageWork_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : pages()) {
            if (contentsOf(path).contains("```sh\n"))
                QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
        }
    }

    /// Blocks marked `sh` run in order, in a folder that holds the samples and the examples.
    void theCommandsOfEachPageWork()
    {
        QFETCH(const QString, path);
        QString script = QString("set -e; PATH=$(dirname $P):$PATH; cp -r %1/* %2/* .\n")
                             .arg(sourcePath("resources/samples"), sourcePath("docs/examples"));
        for (const QRegularExpressionMatch& block :
             QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(contentsOf(path)))
            script += block.captured(1);
        const QTemporaryDir folder(scratch("page-XXXXXX"));
        const Finished result = shell(script, folder.path());
        QVERIFY2(result.status == 0, qPrintable(result.output.right(300) + result.errors));
    }

    void linksLeadSomewhere()
    {
        for (const QString& path : pages()) {
            for (const QRegularExpressionMatch& link :
                 QRegularExpression("\\]\\((?!https?:)([^)#]+)").globalMatch(contentsOf(path)))
                QVERIFY2(QFileInfo(path).dir().exists(link.captured(1)),
                         qPrintable(path + ": " + link.captured(1)));
        }
    }

    void everyOptionIsInTheManual()
    {
        const QByteArray page = contentsOf(sourcePath("docs/command-line.md"));
        const QString help = shell("for command in solve export generate bench plot check stress "
                                   "info algorithms new-plugin; do $P $command --help; done")
                                 .output;
        QVERIFY(help.contains("--shard"));
        for (const QRegularExpressionMatch& option :
             QRegularExpression("--[a-z-]+").globalMatch(help))
            QVERIFY2(page.contains(option.captured().toUtf8()), qPrintable(option.captured()));
    }

    void modulesDependOnlyAsTheArchitectureSays()
    {
        QHash<QString, QStringList> allowed;
        const QRegularExpression row("^\\| `(\\w+)` \\|[^|]*\\|([^|]*)\\|$",
                                     QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& module :
             row.globalMatch(contentsOf(sourcePath("docs/architecture.md")))) {
            QStringList& uses = allowed[module.captured(1)] = {module.captured(1)};
            for (const QString& used : module.captured(2).split(','))
                uses += QStringList(allowed.value(used.trimmed()));
        }
        for (QDirIterator file(sourcePath("studio"), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            const QString module = path.mid(sourcePath("studio/").size()).section('/', 0, 0);
            for (const QRegularExpressionMatch& include :
                 QRegularExpression("#include \"(\\w+)/").globalMatch(contentsOf(path)))
                QVERIFY2(allowed[module].contains(include.captured(1)),
                         qPrintable(path + " uses " + include.captured(1)));
        }
    }

    void anInstallationWorksAfterItIsMoved()
    {
        const Finished result = shell(
            "set -e; cmake --install \"$(dirname $P)/..\" --prefix \"$PWD/first\"; mv first "
            "'second place'; P=\"$PWD/second place/bin/pathscope\"\n"
            "\"$P\" new-plugin idea; cmake -S idea -B idea/build; cmake --build idea/build; grep "
            "-q 'second place/include' idea/build/CMakeFiles/plugin.dir/flags.make\n"
            "\"$P\" solve 'second place/share/pathscope/samples/terrain.pathscope' -a "
            "idea/build/idea.so -o cost.tif -o end.png\n"
            "\"$P\" export 'second place/share/pathscope/samples/maze.maze' --size 320x180 "
            "--duration 0.2 --hold 0 -o maze.mp4\n"
            "source 'second place/share/bash-completion/completions/pathscope'; COMP_WORDS=(\"$P\" "
            "solve --mov); COMP_CWORD=2; _pathscope; echo \"${COMPREPLY[@]}\"\n");
        QVERIFY2(result.status == 0 && result.output.endsWith("--moves\n"),
                 qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "ManualTest.moc"
