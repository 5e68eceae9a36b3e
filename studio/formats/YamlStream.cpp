#include "formats/YamlStream.h"

#include "base/Strings.h"

#include <QScopeGuard>

#include <yaml.h>

namespace pathscope {

namespace {

constexpr int escapeLength = 6; // \uXXXX

/// The UTF-16 unit that a text begins by escaping, or 0.
char32_t escapedUnit(const QByteArray& text, qsizetype at)
{
    const QByteArray escape = text.mid(at, escapeLength);
    return escape.startsWith("\\u") ? escape.mid(2).toUShort(nullptr, 16) : 0;
}

/// JSON escapes a character beyond 16 bits as two surrogates, which libyaml refuses.
QByteArray withoutSurrogates(const QByteArray& text)
{
    QByteArray result;
    qsizetype copied = 0;
    for (qsizetype at = text.indexOf('\\'); at >= 0;
         at = text.indexOf('\\', std::max(at + 2, copied))) {
        const char32_t high = escapedUnit(text, at);
        if (!QChar::isSurrogate(high))
            continue;
        const char32_t low = escapedUnit(text, at + escapeLength);
        const bool isPair = QChar::isHighSurrogate(high) && QChar::isLowSurrogate(low);
        result += text.mid(copied, at - copied);
        result += fmt::format("\\U{:08X}",
                              isPair ? std::uint32_t(QChar::surrogateToUcs4(high, low)) : 0xFFFDU)
                      .c_str();
        copied = at + (isPair ? 2 * escapeLength : escapeLength);
    }
    return result + text.mid(copied);
}

tl::unexpected<Error> syntaxFailure(const yaml_parser_t& parser)
{
    if (parser.error == YAML_MEMORY_ERROR)
        return fail(Text::tr("there is not enough memory"));
    // Text is decoded far ahead of the line that is being parsed.
    const std::uint64_t line = parser.error == YAML_READER_ERROR ? 0 : parser.problem_mark.line + 1;
    if (line != 0 && parser.eof != 0 && parser.unread <= 1
        && parser.problem_mark.index == parser.mark.index)
        return fail(Text::tr("the file ends in the middle of a value, as if it were cut short"), {},
                    line);
    return fail(Text::tr("this is not valid YAML or JSON: {0}", parser.problem), {}, line);
}

} // namespace

YamlStream::YamlStream(QIODevice& device, const Task& task)
    : m_device(device)
    , m_task(task)
    , m_parser(new yaml_parser_t{}, [](yaml_parser_t* parser) {
        yaml_parser_delete(parser);
        delete parser;
    })
{
    yaml_parser_initialize(m_parser.get());
    yaml_parser_set_input(m_parser.get(), &read, this);
}

int YamlStream::read(void* self, unsigned char* buffer, std::size_t size, std::size_t* count)
{
    YamlStream& stream = *static_cast<YamlStream*>(self);
    if (stream.m_input.isEmpty())
        stream.m_status = stream.refill();
    *count = std::min<std::size_t>(size, stream.m_input.size());
    std::copy_n(stream.m_input.constData(), *count, buffer);
    stream.m_input.remove(0, qsizetype(*count));
    return int(stream.m_status.has_value());
}

Result<> YamlStream::refill()
{
    std::array<char, 1 << 14> piece{};
    // It never stops within a pair of escapes.
    for (qint64 count = 1;
         count > 0
         && (m_input.isEmpty() || m_input.right(2 * qsizetype(escapeLength)).contains('\\'));) {
        count = m_device.read(piece.data(), piece.size());
        if (count < 0)
            return fail(m_device.errorString().toStdString());
        m_input.append(piece.data(), count);
    }
    m_allowance += 64 * m_input.size();
    m_input = withoutSurrogates(m_input);
    return m_task.advance(double(m_device.pos()), double(m_device.size()));
}

Result<> YamlStream::parseToken()
{
    yaml_event_t event{};
    const auto release = qScopeGuard([&event] { yaml_event_delete(&event); });
    do {
        yaml_event_delete(&event);
        if (yaml_parser_parse(m_parser.get(), &event) == 0)
            return m_status ? syntaxFailure(*m_parser) : m_status;
    } while (event.type == YAML_STREAM_START_EVENT || event.type == YAML_DOCUMENT_START_EVENT);
    m_line = event.start_mark.line + 1;
    m_token = {};
    const unsigned char* anchor = nullptr;
    if (event.type == YAML_SCALAR_EVENT) {
        m_token.kind = Kind::Scalar;
        m_token.isPlain = event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        m_token.text.assign(reinterpret_cast<const char*>(event.data.scalar.value),
                            event.data.scalar.length);
        anchor = event.data.scalar.anchor;
    } else if (event.type == YAML_MAPPING_START_EVENT) {
        m_token.kind = Kind::Mapping;
        anchor = event.data.mapping_start.anchor;
    } else if (event.type == YAML_SEQUENCE_START_EVENT) {
        m_token.kind = Kind::Sequence;
        anchor = event.data.sequence_start.anchor;
    } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
        m_token.kind = Kind::Close;
    } else if (event.type == YAML_ALIAS_EVENT) {
        const char* const name = reinterpret_cast<const char*>(event.data.alias.anchor);
        const auto found = m_anchors.find(name);
        if (found == m_anchors.end())
            return fail(Text::tr("the alias {0} names no value that ends before it", excerpt(name)),
                        {}, m_line);
        m_token = {.kind = Kind::Alias, .aliased = found->second};
    }
    keepForAliases(anchor);
    return {};
}

/// An alias within an anchor is kept as one token, so no more is kept than was read.
void YamlStream::keepForAliases(const unsigned char* anchor)
{
    if (anchor)
        m_openAnchors.push_back({reinterpret_cast<const char*>(anchor), m_kept.size(), m_depth});
    if (m_openAnchors.empty())
        return;
    m_kept.push_back(m_token);
    if (const OpenAnchor& open = m_openAnchors.back(); open.depth == m_depth + depthChange()) {
        m_anchors[open.name] = {open.begin, m_kept.size()};
        m_openAnchors.pop_back();
    }
}

Result<> YamlStream::repeatToken()
{
    Range& rest = m_repeating.back();
    m_token = m_kept[rest.begin++];
    if (rest.begin == rest.end)
        m_repeating.pop_back();
    m_allowance -= 2 + std::ssize(m_token.text);
    if (m_allowance < 0)
        return fail(Text::tr("its aliases repeat far more than the file holds"), {}, m_line);
    return {};
}

bool YamlStream::advance()
{
    while (m_status) {
        if (auto next = m_repeating.empty() ? parseToken() : repeatToken(); !next)
            m_status = std::move(next);
        if (kind() != Kind::Alias)
            break;
        m_repeating.push_back(m_token.aliased);
    }
    m_depth += depthChange();
    // libyaml takes quadratic time over deep nesting.
    if (m_status && m_depth > 64)
        m_status = fail(Text::tr("it is nested too deeply"), {}, m_line);
    if (!m_status)
        m_token = {};
    return kind() != Kind::End;
}

void YamlStream::skipValue()
{
    for (const int outside = m_depth - int(opens()); m_depth > outside && advance();) {
    }
}

} // namespace pathscope
