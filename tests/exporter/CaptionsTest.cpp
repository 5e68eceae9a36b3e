#include "exporter/Captions.h"
#include "base/LocalNames.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QScopeGuard>

using namespace pathscope;
using namespace pathscope::testing;

class CaptionsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aVideoKeepsRoomForNotesAsTheyAreTranslated()
    {
        const RunPointer run = recordRun("idastar", mazeOf("^..$\n"));
        const auto restore = qScopeGuard([] { nameTranslator = nullptr; });
        nameTranslator = [](const char* text) { return std::string("a far longer ") + text; };
        const QString shown = noteAt(*Cursor(run).momentAt(run->log().size()));
        QVERIFY(shown.startsWith("a far longer "));
        QCOMPARE(longestNoteOf(*run), shown);
    }
};

QTEST_MAIN(CaptionsTest)
#include "CaptionsTest.moc"
