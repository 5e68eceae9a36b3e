// Sorts rows into the groups and series that a table or a plot compares.
#pragma once

#include "bench/BenchFiles.h"

namespace pathscope {

enum class Grouping { None, Scenario, Map, Folder, Bucket, Agents, MapAndAgents };
inline constexpr std::array<std::string_view, 7> groupingIds{
    "none", "scenario", "map", "folder", "bucket", "agents", "map,agents"};

Result<Grouping> groupingOfId(std::string_view id);
/// In the user's language. Empty for None.
std::string nameOf(Grouping grouping);

/// Whether each group has one bucket, which for many agents is their number.
bool isByBucket(Grouping grouping);

struct Arrangement
{
    Grouping grouping = Grouping::None;
    /// Algorithms whose labels differ only in this parameter, such as "seed", are one series.
    std::string pooled;
};

struct BenchSeries
{
    std::string name;
    std::vector<const BenchRow*> rows; ///< into the results; wrong and failed ones too
    int variantCount = 0;              ///< how many labels are pooled in it
};

struct BenchGroup
{
    std::string name;                ///< empty if there is no grouping
    std::vector<BenchSeries> series; ///< the same in every group, even those with no rows in it
};

/// Buckets and agents come by number, and others by name. Series come in the recorded order, or
/// else in that of the rows. With no grouping there is always one group.
std::vector<BenchGroup> groupsOf(const BenchResults& results, const Arrangement& arrangement = {});

/// Only the rows of these labels or pooled series, in this order, and under the new names of the
/// first of them.
Result<BenchResults> chosenFrom(const BenchResults& results, const std::vector<std::string>& names,
                                const std::vector<std::string>& newNames, std::string_view pooled);

/// The label without its NAME=VALUE for that parameter.
std::string labelWithout(const std::string& label, std::string_view parameter);

/// For each acceptable row of `second`, an acceptable one of `first` for the same query, if there
/// is any. Where both have several for a query, they are paired in turn.
std::vector<std::pair<const BenchRow*, const BenchRow*>> pairedRows(const BenchSeries& first,
                                                                    const BenchSeries& second);

} // namespace pathscope
