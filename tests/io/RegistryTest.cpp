#include "base/Strings.h"
#include "io/Opening.h"
#include "io/Saving.h"
#include "support/Support.h"

using namespace pathscope;
using namespace pathscope::testing;

class RegistryTest : public QObject
{
    Q_OBJECT

private slots:
    void theManualsTableIsTheRegistrys()
    {
        const auto cell = [](const std::vector<std::string>& suffixes) {
            return suffixes.empty() ? " " : " `" + joined(suffixes, "`, `") + "` ";
        };
        std::string table = "| Format | Opens | Writes |\n|---|---|---|\n";
        for (const FileFormat* format : fileFormats()) {
            const FileFormat::Description& about = format->description();
            table +=
                fmt::format("| {} |{}|{}|\n", about.name, cell(about.opens), cell(about.writes));
        }
        if (!contentsOf(sourcePath("docs/formats.md")).contains(table + '\n')) {
            fmt::print("{}", table);
            QFAIL("docs/formats.md should have the table above");
        }
    }

    void whatAFormatWritesIsDetectedAsItUnderAnyName()
    {
        Problem problem{Map(4, 4), {}, Point{0, 0}, Point{3, 3}};
        problem.map.terrain.emplace(4, 4);
        problem.agents = {{{0, 0}, {3, 3}}};
        int tried = 0;
        for (const FileFormat* format : fileFormats()) {
            const FileFormat::Description& about = format->description();
            if (about.opens.empty() || about.writes.empty()
                || format->holds(FileFormat::Content::Plan))
                continue;
            const QString path = scratch(QString::fromStdString("written" + about.writes.front()));
            must(saveData({problem, {{bareRun(problem)}}}, path.toStdString(), {}, format));
            const QString nameless = writeScratch("nameless", contentsOf(path));
            QCOMPARE(must(detectFormat(nameless.toStdString()))->description().id, about.id);
            ++tried;
        }
        QVERIFY(tried > 5);
    }
};

QTEST_GUILESS_MAIN(RegistryTest)
#include "RegistryTest.moc"
