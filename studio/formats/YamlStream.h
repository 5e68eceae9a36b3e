#pragma once

#include "base/Task.h"

#include <QIODevice>

#include <unordered_map>

struct yaml_parser_s; // NOLINT(readability-identifier-naming): libyaml's name

namespace pathscope {

/// The first document of a YAML or JSON text, token by token. An alias gives the tokens of its
/// anchor again, within a limit that grows in step with the text.
class YamlStream
{
public:
    enum class Kind { End, Scalar, Mapping, Sequence, Close, Alias };

    YamlStream(QIODevice& device, const Task& task);
    YamlStream(const YamlStream&) = delete;
    YamlStream& operator=(const YamlStream&) = delete;

    /// False at the end, or after a failure, which status() then has.
    bool advance();
    /// Moves to the last token of the present value.
    void skipValue();
    const Result<>& status() const { return m_status; }

    /// Never Alias.
    Kind kind() const { return m_token.kind; }
    bool opens() const { return kind() == Kind::Mapping || kind() == Kind::Sequence; }
    /// Empty for other kinds.
    std::string_view scalar() const { return m_token.text; }
    bool isPlainScalar() const { return m_token.isPlain; }
    /// For what an alias stands for, the line of the alias.
    std::uint64_t line() const { return m_line; }

private:
    /// Of the tokens that are kept.
    struct Range
    {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    struct Token
    {
        Kind kind = Kind::End;
        bool isPlain = false;
        std::string text;
        Range aliased;
    };

    struct OpenAnchor
    {
        std::string name;
        std::size_t begin;
        int depth;
    };

    static int read(void* self, unsigned char* buffer, std::size_t size, std::size_t* count);
    Result<> refill();
    Result<> parseToken();
    Result<> repeatToken();
    void keepForAliases(const unsigned char* anchor);
    int depthChange() const { return int(opens()) - int(kind() == Kind::Close); }

    QIODevice& m_device;
    const Task& m_task;
    std::shared_ptr<yaml_parser_s> m_parser;
    QByteArray m_input;
    Token m_token;
    int m_depth = 0;
    std::uint64_t m_line = 0;
    Result<> m_status;

    std::vector<Token> m_kept;
    std::vector<OpenAnchor> m_openAnchors;
    std::unordered_map<std::string, Range> m_anchors;
    std::vector<Range> m_repeating;     ///< what is left of each alias, the innermost last
    std::int64_t m_allowance = 1 << 20; ///< bytes that aliases may yet repeat
};

} // namespace pathscope
