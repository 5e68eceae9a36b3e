#pragma once

#include "trace/Run.h"

namespace pathscope {

/// Decodes what a program prints when it reports one event on each line. docs/plugins.md has the
/// grammar.
class EventLineDecoder
{
public:
    explicit EventLineDecoder(Run& run)
        : m_run(run)
        , m_writer(run.log())
    {}

    Result<> decode(std::string_view line);
    Result<> flush() { return m_writer.flush(); }

    /// How the search ended, if the program has printed all that it will.
    Outcome outcome() const;

private:
    Result<> decodeEvent(EventKind kind, std::span<const std::string_view> words);
    Result<> decodeTraits(std::span<const std::string_view> words);

    Run& m_run;
    EventWriter m_writer;
    std::uint32_t m_traits = 0;
    std::size_t m_textBytes = 0;
    std::vector<Point> m_path;
};

/// "X,Y".
Result<Point> parsePoint(std::string_view text);

/// The names of PathscopeTrait bits, from bit 0 up.
inline constexpr std::array<std::string_view, 14> traitNames{
    "optimal",      "admissible", "consistent", "order-by-f",    "order-by-h",
    "expands-once", "jumps",      "any-angle",  "ignores-costs", "order-by-key",
    "own-costs",    "waits",      "shortcuts",  "incomplete"};

} // namespace pathscope
