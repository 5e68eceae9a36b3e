#include "formats/PosthocParser.h"

#include "base/Strings.h"

#include <yaml.h>

namespace pathscope {

namespace {

class Parser
{
public:
    Parser(QIODevice& device, const Task& task)
        : m_device(device)
        , m_task(task)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input(&m_parser, &read, this);
    }

    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;

    ~Parser()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    Result<PosthocHeader> parse(const std::function<Result<>(const PosthocEvent&)>& receive)
    {
        while (advance()
               && (m_event.type == YAML_STREAM_START_EVENT
                   || m_event.type == YAML_DOCUMENT_START_EVENT)) {
        }
        bool hadEvents = false;
        PosthocHeader header;
        const bool isMapping = m_event.type == YAML_MAPPING_START_EVENT;
        while (isMapping && nextKey()) {
            if ((m_key == "events" || m_key == "eventlist")
                && m_event.type == YAML_SEQUENCE_START_EVENT) {
                hadEvents = true;
                PATHSCOPE_TRY(parseEvents(receive));
            } else if (m_key == "pathscopetraits") {
                header.traits = parseNumber<std::uint32_t>(scalar());
            } else if (m_key == "pathscopeproblem") {
                PATHSCOPE_TRY(
                    parseProblem().map([&](const auto& problem) { header.problem = problem; }));
            }
            skipValue();
        }
        PATHSCOPE_TRY(m_status);
        if (!hadEvents)
            return fail(Text::tr(
                "this is no Posthoc trace: it has no list called 'events' or 'eventList'"));
        return header;
    }

private:
    static int read(void* data, unsigned char* buffer, std::size_t size, std::size_t* count)
    {
        Parser& self = *static_cast<Parser*>(data);
        const qint64 got = self.m_device.read(reinterpret_cast<char*>(buffer), qint64(size));
        *count = std::max<qint64>(got, 0);
        self.m_status =
            self.m_task.advance(double(self.m_device.pos()), double(self.m_device.size()));
        return int(got >= 0 && self.m_status);
    }

    /// False at the end, or after a failure.
    bool advance()
    {
        if (!m_status)
            return false;
        yaml_event_delete(&m_event);
        if (yaml_parser_parse(&m_parser, &m_event) == 0 && m_status)
            m_status =
                fail(m_parser.problem ? m_parser.problem : "", {}, m_parser.problem_mark.line + 1);
        m_depth += int(opens())
                   - int(m_event.type == YAML_MAPPING_END_EVENT
                         || m_event.type == YAML_SEQUENCE_END_EVENT);
        // libyaml takes quadratic time over deep nesting.
        if (m_depth > 64)
            m_status = fail(Text::tr("it is nested too deeply"), {}, line());
        return m_status && m_event.type != YAML_NO_EVENT;
    }

    bool opens() const
    {
        return m_event.type == YAML_MAPPING_START_EVENT
               || m_event.type == YAML_SEQUENCE_START_EVENT;
    }
    std::uint64_t line() const { return m_event.start_mark.line + 1; }

    std::string_view scalar() const
    {
        if (m_event.type != YAML_SCALAR_EVENT)
            return {};
        return {reinterpret_cast<const char*>(m_event.data.scalar.value),
                m_event.data.scalar.length};
    }

    void skipValue()
    {
        for (const int outside = m_depth - int(opens()); m_depth > outside && advance();) {
        }
    }

    /// Moves to the next value of the present mapping.
    bool nextKey()
    {
        if (!advance() || m_event.type == YAML_MAPPING_END_EVENT)
            return false;
        m_key = lowered(scalar());
        skipValue();
        return advance();
    }

    /// Reads to the end of the present value.
    Json parseAsJson()
    {
        if (!opens()) {
            const bool isPlain = m_event.type == YAML_SCALAR_EVENT
                                 && m_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
            return isPlain && Json::accept(scalar()) ? Json::parse(scalar()) : Json(scalar());
        }
        const bool isMapping = m_event.type == YAML_MAPPING_START_EVENT;
        Json json = isMapping ? Json::object() : Json::array();
        for (const int inside = m_depth; advance() && m_depth >= inside;) {
            if (!isMapping) {
                json.push_back(parseAsJson());
                continue;
            }
            const std::string key(scalar());
            skipValue();
            if (advance())
                json[key] = parseAsJson();
        }
        return json;
    }

    Result<PosthocProblem> parseProblem()
    {
        const std::uint64_t firstLine = line();
        const std::string text = writeJson(parseAsJson());
        PATHSCOPE_TRY(m_status);
        auto problem = readJson(text, PosthocProblem::fromJson);
        return problem ? problem : fail(problem.error().cause, {}, firstLine);
    }

    void parseFields(PosthocEvent& event)
    {
        using Number = double PosthocEvent::*;
        static constexpr std::string_view letters = "xygfh";
        static constexpr std::array<Number, 5> numbers{&PosthocEvent::x, &PosthocEvent::y,
                                                       &PosthocEvent::g, &PosthocEvent::f,
                                                       &PosthocEvent::h};
        while (nextKey()) {
            const std::string_view key = m_key;
            if (const std::size_t index = key.size() == 1 ? letters.find(key[0]) : letters.npos;
                index != letters.npos)
                event.*numbers[index] =
                    parseNumber<double>(scalar()).value_or(PosthocEvent::missing);
            else if (key == "type")
                event.type = lowered(trimmed(scalar()));
            else if (key == "id")
                event.id = scalar();
            else if (key == "pid")
                event.parentId = scalar();
            else if (key == "variables" && m_event.type == YAML_MAPPING_START_EVENT)
                parseFields(event);
            skipValue();
        }
    }

    Result<> parseEvents(const std::function<Result<>(const PosthocEvent&)>& receive)
    {
        while (advance() && m_event.type != YAML_SEQUENCE_END_EVENT) {
            const std::uint64_t firstLine = line();
            if (m_event.type != YAML_MAPPING_START_EVENT)
                return fail(Text::tr("an event must be a set of fields"), {}, firstLine);
            PosthocEvent event;
            parseFields(event);
            PATHSCOPE_TRY(m_status);
            if (const auto received = receive(event); !received)
                return fail(received.error().cause, {}, firstLine);
        }
        return m_status;
    }

    QIODevice& m_device;
    const Task& m_task;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    int m_depth = 0;
    std::string m_key;
    Result<> m_status;
};

} // namespace

Result<PosthocHeader> parsePosthoc(QIODevice& device,
                                   const std::function<Result<>(const PosthocEvent&)>& receive,
                                   const Task& task)
{
    return Parser(device, task).parse(receive);
}

} // namespace pathscope
