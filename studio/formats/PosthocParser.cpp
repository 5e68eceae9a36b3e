#include "formats/PosthocParser.h"

#include "base/Strings.h"
#include "formats/YamlStream.h"

namespace pathscope {

namespace {

class Parser
{
public:
    Parser(QIODevice& device, const Task& task)
        : m_yaml(device, task)
    {}

    Result<PosthocHeader> parse(const std::function<Result<>(const PosthocEvent&)>& receive)
    {
        bool hadEvents = false;
        PosthocHeader header;
        const bool isMapping = m_yaml.advance() && m_yaml.kind() == Kind::Mapping;
        while (isMapping && nextKey()) {
            if ((m_key == "events" || m_key == "eventlist") && m_yaml.kind() == Kind::Sequence) {
                hadEvents = true;
                PATHSCOPE_TRY(parseEvents(receive));
            } else if (m_key == "pathscopetraits") {
                header.traits = parseNumber<std::uint32_t>(m_yaml.scalar());
            } else if (m_key == "pathscopeproblem") {
                PATHSCOPE_TRY(
                    parseProblem().map([&](const auto& problem) { header.problem = problem; }));
            }
            m_yaml.skipValue();
        }
        PATHSCOPE_TRY(m_yaml.status());
        if (!hadEvents)
            return fail(Text::tr(
                "this is no Posthoc trace: it has no list called 'events' or 'eventList'"));
        return header;
    }

private:
    using Kind = YamlStream::Kind;

    bool nextItem() { return m_yaml.advance() && m_yaml.kind() != Kind::Close; }

    /// Moves to the next value of the present mapping.
    bool nextKey()
    {
        if (!nextItem())
            return false;
        m_key = lowered(m_yaml.scalar());
        m_yaml.skipValue();
        return m_yaml.advance();
    }

    /// Reads to the end of the present value.
    Json parseAsJson()
    {
        if (const std::string_view text = m_yaml.scalar(); !m_yaml.opens())
            return m_yaml.isPlainScalar() && Json::accept(text) ? Json::parse(text) : Json(text);
        const bool isMapping = m_yaml.kind() == Kind::Mapping;
        Json json = isMapping ? Json::object() : Json::array();
        while (nextItem()) {
            if (!isMapping) {
                json.push_back(parseAsJson());
                continue;
            }
            const std::string key(m_yaml.scalar());
            m_yaml.skipValue();
            if (m_yaml.advance())
                json[key] = parseAsJson();
        }
        return json;
    }

    Result<PosthocProblem> parseProblem()
    {
        const std::uint64_t firstLine = m_yaml.line();
        const std::string text = writeJson(parseAsJson());
        PATHSCOPE_TRY(m_yaml.status());
        auto problem = readJson(text, PosthocProblem::fromJson);
        return problem ? problem : fail(problem.error().cause, {}, firstLine);
    }

    std::optional<double> number() const
    {
        const std::string_view text = m_yaml.scalar();
        if (const auto plain = parseNumber<double>(text))
            return plain;
        // YAML's .nan and .inf
        return text.starts_with('.') ? parseNumber<double>(text.substr(1)) : std::nullopt;
    }

    void parseFields(PosthocEvent& event)
    {
        using Number = double PosthocEvent::*;
        static constexpr std::string_view letters = "xygf";
        static constexpr std::array<Number, 4> numbers{&PosthocEvent::x, &PosthocEvent::y,
                                                       &PosthocEvent::g, &PosthocEvent::f};
        while (nextKey()) {
            const std::string_view key = m_key;
            if (const std::size_t index = key.size() == 1 ? letters.find(key[0]) : letters.npos;
                index != letters.npos)
                event.*numbers[index] = number().value_or(PosthocEvent::missing);
            else if (key == "h")
                event.h = number();
            else if (key == "type")
                event.type = lowered(trimmed(m_yaml.scalar()));
            else if (key == "id")
                event.id = m_yaml.scalar();
            else if (key == "pid")
                event.parentId = m_yaml.scalar();
            else if (key == "variables" && m_yaml.kind() == Kind::Mapping)
                parseFields(event);
            else if (key == "<<")
                mergeInto(event);
            m_yaml.skipValue();
        }
    }

    /// YAML's merge key names one mapping or a list of them. Fields that are set already win.
    void mergeInto(PosthocEvent& event)
    {
        if (m_yaml.kind() == Kind::Sequence) {
            while (nextItem())
                mergeInto(event);
        } else if (m_yaml.kind() == Kind::Mapping) {
            PosthocEvent base;
            parseFields(base);
            for (const auto text :
                 {&PosthocEvent::type, &PosthocEvent::id, &PosthocEvent::parentId})
                event.*text = (event.*text).empty() ? base.*text : event.*text;
            for (const auto value :
                 {&PosthocEvent::x, &PosthocEvent::y, &PosthocEvent::g, &PosthocEvent::f})
                event.*value = std::isnan(event.*value) ? base.*value : event.*value;
            event.h = event.h ? event.h : base.h;
        }
    }

    Result<> parseEvents(const std::function<Result<>(const PosthocEvent&)>& receive)
    {
        while (nextItem()) {
            const std::uint64_t firstLine = m_yaml.line();
            if (m_yaml.kind() != Kind::Mapping)
                return fail(Text::tr("an event must be a set of fields"), {}, firstLine);
            PosthocEvent event;
            parseFields(event);
            PATHSCOPE_TRY(m_yaml.status());
            if (const auto received = receive(event); !received)
                return fail(received.error().cause, {}, firstLine);
        }
        return m_yaml.status();
    }

    YamlStream m_yaml;
    std::string m_key;
};

} // namespace

Result<PosthocHeader> parsePosthoc(QIODevice& device,
                                   const std::function<Result<>(const PosthocEvent&)>& receive,
                                   const Task& task)
{
    return Parser(device, task).parse(receive);
}

} // namespace pathscope
