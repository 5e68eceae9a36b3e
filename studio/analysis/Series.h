// How a run develops over its iterations, in bounded space.
#pragma once

#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

enum class Measure { Frontier, Expansions, F, G, H };
inline constexpr std::size_t measureCount = 5;

std::string nameOf(Measure measure);

struct Series
{
    static constexpr std::size_t mostBuckets = 8192;

    /// Empty, with least above most, where nothing was measured.
    struct Range
    {
        float least = std::numeric_limits<float>::infinity();
        float most = -std::numeric_limits<float>::infinity();

        bool isEmpty() const { return least > most; }
        void add(Range other)
        {
            least = std::min(least, other.least);
            most = std::max(most, other.most);
        }
    };

    using Bucket = std::array<Range, measureCount>;

    std::uint64_t iterationsPerBucket = 1;
    std::vector<Bucket> buckets; ///< from iteration 0
    Bucket overall;
    std::uint64_t lastIteration = 0;
    std::uint64_t reExpansions = 0;
    unsigned mostExpansionsOfACell = 0;

    const Range& rangeOf(Measure measure) const { return overall[std::size_t(measure)]; }
};

/// Keeps up with a run that is still growing. One thread at a time.
class SeriesBuilder
{
public:
    explicit SeriesBuilder(RunPointer run);

    /// Takes in the events that have come since the last call.
    Series update(const Task& task = {});

private:
    struct Tile
    {
        std::array<Look, tileCells> looks{};
        std::array<std::uint8_t, tileCells> expansions{};
        std::array<float, tileCells> h{};
    };

    void apply(const Event& event);
    void closeIteration(Series& series) const;

    RunPointer m_run;
    Geometry m_geometry;
    std::array<TileGrid<Tile>, 2> m_sides;
    Series m_series;
    Position m_position = 0;
    std::uint64_t m_iteration = 0;
    std::int64_t m_frontier = 0;
    std::uint64_t m_expansions = 0;
    float m_g = std::numeric_limits<float>::quiet_NaN();
    float m_h = m_g;
};

} // namespace pathscope
