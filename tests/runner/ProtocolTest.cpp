#include "protocol/Protocol.h"
#include "grid/ProblemCodec.h"
#include "platform/Installation.h"
#include "platform/Process.h"
#include "support/Support.h"

using namespace pathscope;
using namespace pathscope::testing;
using protocol::Reply;

namespace {

/// Speaks to the runner with none of the studio's code.
class Conversation
{
public:
    explicit Conversation(const QString& library)
    {
        const auto plugin = must(Descriptor::openForReading(library.toStdString()));
        const auto trace = must(Descriptor::inMemory(sizeof(protocol::SharedTrace)));
        must(m_process.start(
            {{installedPath("lib/pathscope/pathscope-runner")}, {&plugin, &trace}}));
    }

    ByteSink input()
    {
        return [this](std::string_view bytes) {
            while (!bytes.empty() && !m_process.exit())
                bytes.remove_prefix(m_process.send(bytes, 100));
            return Result<>();
        };
    }

    /// The body of the next reply, which must be of this type.
    std::string hear(Reply type)
    {
        protocol::ReplyHeader header{};
        take(sizeof header).copy(bufferOf(&header).data(), sizeof header);
        const std::string body = take(header.size);
        return header.type == type ? body : "another reply";
    }

private:
    std::string take(std::size_t size)
    {
        for (std::string errors; m_inbox.size() < size;) {
            if (const bool hasEnded = m_process.exit().has_value();
                !m_process.receive(m_inbox, errors, 100) && hasEnded)
                qFatal("the runner ended early: %s", errors.c_str());
        }
        const std::string front = m_inbox.substr(0, size);
        m_inbox.erase(0, size);
        return front;
    }

    Process m_process;
    std::string m_inbox;
};

} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void onePreparationServesManySearches()
    {
        Conversation runner(testPlugin("my-search"));
        QVERIFY(QByteArray::fromStdString(runner.hear(Reply::Description)).contains("my-search"));
        const Problem corridor{Map(9, 1)};
        const ByteSink sink = runner.input();
        must(writeProblem(corridor, sink));
        must(writeBlock(sink, {}));
        const protocol::PrepareRequest unrecorded{};
        must(sink(bytesOf(&unrecorded)));
        QCOMPARE(runner.hear(Reply::Prepared).size(), sizeof(protocol::Preparation));

        const Geometry geometry = corridor.map.geometry();
        std::vector<Cell> path{geometry.cellAt({0, 0})};
        for (int x = 1; x < 9; ++x) {
            path.push_back(geometry.cellAt({x, 0}));
            const protocol::Request request{.start = path.front(), .goal = path.back()};
            must(sink(bytesOf(&request)));
            QVERIFY(runner.hear(Reply::Searched).substr(sizeof(protocol::Answer))
                    == bytesOf(path.data(), path.size()));
        }
    }

    void aProblemThatIsNoneIsRefused()
    {
        Conversation runner(testPlugin("my-search"));
        runner.hear(Reply::Description);
        must(writeBlock(runner.input(), "{}"));
        QVERIFY(runner.hear(Reply::Failed).starts_with("not the JSON"));
    }

    void startedByHandItSaysWhatItIsFor()
    {
        const Finished result =
            runProgram(QString::fromStdString(installedPath("lib/pathscope/pathscope-runner")), {});
        QVERIFY(result.status == 2 && result.errors.contains("pathscope-runner PLUGIN JOB"));
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)
#include "ProtocolTest.moc"
