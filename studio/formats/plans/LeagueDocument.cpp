#include "base/Strings.h"
#include "formats/plans/League.h"

#include <istream>

namespace pathscope {

namespace {

/// Streams a device to the JSON library, and knows which line that has come to.
class CountingBuffer : public std::streambuf
{
public:
    CountingBuffer(QIODevice& device, const Task& task)
        : m_device(device)
        , m_task(task)
    {}

    std::uint64_t line()
    {
        const std::string_view read(m_counted, gptr());
        for (std::size_t at = read.find('\n'); at != std::string_view::npos;
             at = read.find('\n', at + 1))
            ++m_line;
        m_counted = gptr();
        return m_line;
    }

    /// Why the text ended early, if it did.
    const Result<>& status() const { return m_status; }

protected:
    int_type underflow() override
    {
        line();
        m_status = m_task.advance(double(m_device.pos()), double(m_device.size()));
        const qint64 count = m_status ? m_device.read(m_bytes.data(), std::ssize(m_bytes)) : 0;
        if (count < 0)
            m_status = fail(m_device.errorString().toStdString());
        if (count <= 0)
            return traits_type::eof();
        setg(m_bytes.data(), m_bytes.data(), m_bytes.data() + count);
        m_counted = gptr();
        return traits_type::to_int_type(m_bytes.front());
    }

private:
    QIODevice& m_device;
    const Task& m_task;
    std::vector<char> m_bytes = std::vector<char>(1 << 16);
    const char* m_counted = nullptr;
    std::uint64_t m_line = 1;
    Result<> m_status;
};

constexpr std::array<std::string_view, 8> wantedLeagueKeys{
    "actionmodel", "teamsize",       "agentmaxcounter", "start",
    "actualpaths", "actualschedule", "events",          "tasks"};

} // namespace

std::optional<int> wholeNumberIn(const Json& json)
{
    const double number = json.is_number() ? json.get<double>() : 0.5;
    return std::abs(number) < 1e9 && number == std::floor(number) ? std::optional(int(number))
                                                                  : std::nullopt;
}

const Json& LeagueDocument::operator[](const char* key) const
{
    static const Json none;
    const auto found = json.find(key);
    return found == json.end() ? none : *found;
}

Result<LeagueDocument> readLeagueDocument(QIODevice& text, const std::string& name,
                                          const Task& task)
{
    LeagueDocument document;
    CountingBuffer buffer(text, task);
    std::string member;
    bool isWanted = false;
    Json members = Json::object();
    // To grow, it would copy every path.
    members.get_ref<Json::object_t&>().reserve(wantedLeagueKeys.size());
    // It says what to keep. No object may lie within that: with a callback, the library takes
    // quadratic time over them.
    const auto sift = [&](int depth, Json::parse_event_t event, Json& parsed) {
        using enum Json::parse_event_t;
        if (depth == 0)
            return event == object_start;
        if (depth == 1 && event == key) {
            member = lowered(parsed.get_ref<const std::string&>());
            isWanted = std::ranges::count(wantedLeagueKeys, member) > 0;
            return isWanted;
        }
        if (!isWanted)
            return false;
        if (event == object_start || depth > 8)
            throw std::length_error(Text::tr("it is nested too deeply"));
        if (depth == 2 && event != array_end && (member == "start" || member == "actualpaths"))
            (member == "start" ? document.startLines : document.pathLines).push_back(buffer.line());
        if (depth == 2 && event != array_start && (member == "tasks" || member == "events")) {
            member == "tasks" ? document.errands.addTask(parsed)
                              : document.errands.addEvent(parsed);
            return false;
        }
        if (depth == 1 && event != array_start)
            members[member] = std::move(parsed);
        return true;
    };
    try {
        std::istream stream(&buffer);
        std::ignore = Json::parse(stream, sift, true, true);
    } catch (const std::exception& exception) {
        PATHSCOPE_TRY(buffer.status());
        const std::string_view what = exception.what();
        const std::size_t dash = what.find(" - ");
        return fail(Text::tr("not the JSON that was expected: {0}",
                             what.substr(dash == std::string_view::npos ? 0 : dash + 3, 80)),
                    name, buffer.line());
    }
    document.json = std::move(members);
    return document;
}

} // namespace pathscope
