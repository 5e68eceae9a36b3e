#include "formats/PosthocParser.h"

#include "base/Strings.h"
#include "formats/PosthocTypes.h"
#include "formats/YamlStream.h"

#include <set>

namespace pathscope {

namespace {

/// JSON's spelling of a plain scalar that is a boolean or null. Otherwise empty.
std::string_view jsonWordFor(std::string_view text)
{
    if (text.empty() || text == "~")
        return "null";
    const std::string lower = text.size() <= 5 ? lowered(text) : "";
    for (const std::string_view word : {"true", "false", "null"}) {
        if (lower == word)
            return word;
    }
    return {};
}

/// One that a double would round, such as a hash.
bool isLongInteger(std::string_view text)
{
    return text.size() > 15 && text.find_first_not_of("-0123456789") == text.npos;
}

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
                // Some tools write every number with a decimal point.
                if (const auto bits = number(); bits && *bits >= 0 && *bits <= UINT32_MAX)
                    header.traits = std::uint32_t(*bits);
            } else if (m_key == "pathscopemeasures") {
                header.measures = parseAsJson();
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
        m_spelling = m_yaml.scalar();
        m_key = lowered(m_spelling);
        m_yaml.skipValue();
        return m_yaml.advance();
    }

    /// Reads to the end of the present value.
    void appendAsJson(std::string& json)
    {
        if (const std::string_view text = m_yaml.scalar(); !m_yaml.opens()) {
            const std::string_view word = m_yaml.isPlainScalar() ? jsonWordFor(text) : "";
            if (!word.empty())
                json += word;
            else
                json += m_yaml.isPlainScalar() && Json::accept(text) ? text : writeJson(text);
            return;
        }
        const bool isMapping = m_yaml.kind() == Kind::Mapping;
        json += isMapping ? '{' : '[';
        for (std::string_view separator; nextItem(); separator = ",") {
            json += separator;
            if (isMapping) {
                json += writeJson(m_yaml.scalar()) + ':';
                m_yaml.skipValue();
                m_yaml.advance();
            }
            appendAsJson(json);
        }
        json += isMapping ? '}' : ']';
    }

    std::string parseAsJson()
    {
        std::string json;
        appendAsJson(json);
        return json;
    }

    /// A state's id may be a list.
    void parseId(std::string& id)
    {
        if (m_yaml.opens())
            id = parseAsJson();
        else
            id = m_yaml.scalar();
    }

    PosthocField parseOwnField()
    {
        PosthocField field{m_spelling.substr(
            m_spelling.starts_with(posthocFieldEscape) ? posthocFieldEscape.size() : 0)};
        const std::string_view text = m_yaml.scalar();
        const bool isPlain = m_yaml.isPlainScalar();
        const bool mayBeNumber = text == "NaN" || text == "Infinity" || text == "-Infinity"
                                 || (isPlain && text.find_first_of("-.0123456789") == 0);
        if (m_yaml.opens() || (isPlain && (!jsonWordFor(text).empty() || isLongInteger(text)))) {
            field.text = parseAsJson();
            field.isJson = true;
        } else if (field.number = mayBeNumber ? number() : std::nullopt; !field.number) {
            field.text = text;
        }
        return field;
    }

    Result<PosthocProblem> parseProblem()
    {
        const std::uint64_t firstLine = m_yaml.line();
        const std::string text = parseAsJson();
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
                event.type = trimmed(m_yaml.scalar());
            else if (key == "id")
                parseId(event.id);
            else if (key == "pid")
                parseId(event.parentId);
            else if (key == "variables" && m_yaml.kind() == Kind::Mapping)
                parseFields(event);
            else if (key == "<<")
                mergeInto(event);
            else if (key == "pathscope")
                event.details = parseAsJson();
            else
                event.fields.push_back(parseOwnField());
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
            std::ranges::move(base.fields, std::back_inserter(m_mergedFields));
        }
    }

    void addMergedFields(PosthocEvent& event)
    {
        if (m_mergedFields.empty())
            return;
        std::set<std::string> names;
        for (const PosthocField& field : event.fields)
            names.insert(field.name);
        for (PosthocField& field : std::exchange(m_mergedFields, {})) {
            if (names.insert(field.name).second)
                event.fields.push_back(std::move(field));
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
            addMergedFields(event);
            if (const auto received = receive(event); !received)
                return fail(received.error().cause, {}, firstLine);
        }
        return m_yaml.status();
    }

    YamlStream m_yaml;
    std::string m_key;
    std::string m_spelling; ///< of that key, in its own case
    std::vector<PosthocField> m_mergedFields;
};

} // namespace

Result<PosthocHeader> parsePosthoc(QIODevice& device,
                                   const std::function<Result<>(const PosthocEvent&)>& receive,
                                   const Task& task)
{
    return Parser(device, task).parse(receive);
}

} // namespace pathscope
