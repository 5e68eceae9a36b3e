// SPDX-License-Identifier: MIT
// How the studio and the runner talk. Both are always from the same build.
//
// The studio writes to the runner's standard input: a problem, a block of parameter values, a
// PrepareRequest, and then any number of Requests, each followed by its CellUpdates. The runner
// answers on its standard output, with a ReplyHeader before each reply. Events and measures travel
// through a SharedTrace.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <pathscope/abi.h>
#include <string_view>

namespace pathscope::protocol {

inline constexpr int pluginDescriptor = 4;
inline constexpr int traceDescriptor = 5;

/// As the runner's first argument, makes it run the command that follows instead of a plugin.
inline constexpr std::string_view programOption = "--program";
/// As its first argument, makes it start an interpreter and its script, which follow, as the
/// runner.
inline constexpr std::string_view pythonOption = "--python";
/// Holds a program's last arguments: their count in a byte, and two blocks for each. These are the
/// suffix and the contents of a file to be made and named, or else nothing and the word itself.
inline constexpr int argumentsDescriptor = 4;

/// The most that the texts of one search may hold, counting some bytes extra for each.
inline constexpr std::size_t mostTextBytes = 64 << 20;
inline constexpr std::size_t extraBytesOfText = 64;

struct PrepareRequest
{
    std::uint32_t records;
    std::uint32_t changes;  ///< whether the map will
    std::uint32_t features; ///< that it will then have
};

struct Request
{
    enum class Kind : std::uint32_t { Search, PrepareAgain, SearchAgents };

    Kind kind;
    std::uint32_t updateCount;
    PathscopeCell start;
    PathscopeCell goal;
    std::uint32_t records;
};

enum class Reply : std::uint32_t {
    Description, ///< JSON
    Prepared,    ///< a Preparation
    Source,      ///< the next file's path, a zero byte, and its text
    Text,        ///< the next text id's bytes
    Events,      ///< nothing: the ring has filled some more
    Improved,    ///< an Answer, then its cells or points
    Searched,    ///< the same; for agents, an Answer and then a block of cells for each
    Failed,      ///< why
};

struct ReplyHeader
{
    Reply type;
    std::uint32_t size;
};

struct Preparation
{
    double seconds;
    std::uint64_t traits;
    std::uint64_t bytesBefore; ///< resident, as are all bytes here
    std::uint64_t bytesAfter;
    std::uint64_t takesUpdates;
};

struct Answer
{
    double seconds; ///< since the search began
    double cost;
    double bound;
    std::uint64_t expanded;
    std::uint64_t isReal;
    std::uint64_t peakBytes;
};

struct Measure
{
    /// What each holds as preparing begins. It equals 0, but setting or adding 0 loses the sign.
    static constexpr double untaken = -0.0;

    std::array<char, PATHSCOPE_LONGEST_MEASURE_NAME + 1> name; ///< empty in one that is free
    double value;
};

struct SharedTrace // NOLINT(*-member-init): it lies in fresh, zeroed pages
{
    static constexpr std::uint64_t ringSize = 1 << 18;
    static constexpr std::uint64_t batchSize = 1 << 15;

    PathscopeTrace trace;
    alignas(128) std::atomic<std::uint64_t> consumed;
    alignas(128) std::array<Measure, PATHSCOPE_MOST_MEASURES> measures;
    alignas(128) PathscopeEvent ring[ringSize];
};

} // namespace pathscope::protocol
