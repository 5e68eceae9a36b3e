// How a run develops over its iterations, in bounded space.
#pragma once

#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

/// From F on, they are of the node that is being expanded.
enum class Quantity { Frontier, Expansions, F, G, H, Key };
inline constexpr std::array<std::string_view, 6> quantityIds{"frontier", "expansions", "f",
                                                             "g",        "h",          "key"};

/// A curve is named by a quantity's id, or else by a field's name. This is in the user's language.
std::string titleOfCurve(std::string_view name);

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
        void add(double value)
        {
            if (std::isfinite(float(value)))
                add({float(value), float(value)});
        }
    };

    struct Curve
    {
        std::vector<Range> buckets; ///< from iteration 0; it may end early
        Range overall;
    };

    /// Its buckets are of the node that is being expanded, and its overall range of all nodes. That
    /// is empty for a field of texts.
    struct Field : Curve
    {
        std::uint32_t textId = 0;
        std::string name;
    };

    std::uint64_t iterationsPerBucket = 1;
    std::array<Curve, quantityIds.size()> quantities;
    std::vector<Field> fields;       ///< in the order of their first use, as are layers
    std::vector<std::string> layers; ///< the names of those that are painted or drawn in
    std::uint64_t lastIteration = 0;
    SharedList<std::uint64_t> moves;    ///< of a robot: the iteration that begins each time step
    SharedList<std::uint64_t> searches; ///< and each of its searches
    std::uint64_t reExpansions = 0;
    unsigned mostExpansionsOfACell = 0;
    bool hasDroppedNodes = false; ///< at any time, as is the next
    bool hasPartlyClosedCells = false;

    const Curve& curveOf(Quantity quantity) const { return quantities[std::size_t(quantity)]; }
    const Range& rangeOf(Quantity quantity) const { return curveOf(quantity).overall; }
    /// Those that have any value.
    std::vector<std::string> curveNames() const;
    /// These give null if there is none.
    const Curve* curveNamed(std::string_view name) const;
    const Field* fieldNamed(std::string_view name) const
    {
        const auto field = std::ranges::find(fields, name, &Field::name);
        return field == fields.end() ? nullptr : &*field;
    }
};

/// Keeps up with a run that is still growing. One thread at a time.
class SeriesBuilder
{
public:
    explicit SeriesBuilder(RunPointer run);

    /// Takes in the events that have come since the last call.
    Series update(const Task& task = {});

private:
    void take(const Event& event, Position index);
    void noteField(const Event& event);
    /// Adds the state as it stands to its iteration's bucket.
    void sample(Series& series, bool withFrontier) const;

    RunPointer m_run;
    SearchState m_state;
    Series m_series;
    Position m_position = 0;
    std::uint64_t m_expansions = 0;
};

} // namespace pathscope
