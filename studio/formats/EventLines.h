#pragma once

#include "base/Stopwatch.h"
#include "formats/EventLineNames.h"

namespace pathscope {

/// Decodes what a program prints when it reports one event on each line. docs/plugins.md has the
/// grammar. Its clock starts when it is made.
class EventLineDecoder
{
public:
    explicit EventLineDecoder(Run& run)
        : m_run(run)
        , m_writer(run.log())
        , m_names(run)
    {}

    Result<> decode(std::string_view line);
    Result<> flush() { return m_writer.flush(); }

    /// How the search ended, if the program has printed all that it will.
    Outcome outcome() const;
    /// What stands of a search that was cut short: its traits, measures and improvements.
    Outcome unfinishedOutcome() const;

private:
    using Words = EventLineWords;

    // EventLines.cpp
    Result<> decodeStep(EventKind kind, Words& words);
    Result<> decodePop(EventKind kind, Words& words);
    Result<> decodeKey(EventKind kind, Words& words);
    Result<> decodeRemoval(EventKind kind, Words& words);
    Result<> decodeLink(EventKind kind, Words& words);
    Result<> decodeField(EventKind kind, Words& words);
    Result<> decodeReset(EventKind kind, Words& words);
    Result<> decodeNote(EventKind kind, Words& words);
    Result<> decodePrepared(EventKind kind, Words& words);
    Result<> decodeNode(EventKind kind, Words& words);
    Result<Node> takeNode(Words& words) const;
    void add(const Event& event);

    // EventLineDrawing.cpp
    Result<> decodeShape(EventKind kind, Words& words);
    Result<> decodeErasure(EventKind kind, Words& words);
    Result<> decodePaint(EventKind kind, Words& words);
    Result<std::vector<RealPoint>> takePoints(PathscopeDefinitionType type, Words& words) const;

    // EventLineAnswers.cpp
    Result<> decodeTraits(EventKind kind, Words& words);
    Result<> decodeMeasure(EventKind kind, Words& words);
    Result<> decodePath(EventKind kind, Words& words);
    Result<> decodeImprovement(EventKind kind, Words& words);
    Result<ClaimedPath> takePath(Words& words, std::optional<std::string_view> cost) const;

    Run& m_run;
    EventWriter m_writer;
    EventLineNames m_names;
    Stopwatch m_stopwatch;
    std::optional<double> m_prepareSeconds;
    std::uint32_t m_traits = 0;
    std::uint64_t m_expanded = 0;
    std::uint32_t m_improvementCount = 0;
    bool m_isSearching = false;
    std::vector<Measurement> m_measures;
    ClaimedPath m_path;
};

/// The names of PathscopeTrait bits, from bit 0 up.
inline constexpr std::array<std::string_view, 14> traitNames{
    "optimal",      "admissible", "consistent", "order-by-f",    "order-by-h",
    "expands-once", "jumps",      "any-angle",  "ignores-costs", "order-by-key",
    "own-costs",    "waits",      "shortcuts",  "incomplete"};

} // namespace pathscope
