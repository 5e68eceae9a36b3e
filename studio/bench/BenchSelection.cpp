#include "base/Strings.h"
#include "bench/BenchGroups.h"

namespace pathscope {

namespace {

/// Such as " (seed=2)".
std::string settingIn(const std::string& label, std::string_view parameter)
{
    const std::size_t begin = lowered(label).rfind(lowered(parameter) + '=');
    return " (" + label.substr(begin, label.find_first_of(",) ", begin) - begin) + ')';
}

} // namespace

Result<BenchResults> chosenFrom(const BenchResults& results, const std::vector<std::string>& names,
                                const std::vector<std::string>& newNames, std::string_view pooled)
{
    const std::vector<BenchSeries> all = groupsOf(results).front().series;
    BenchResults chosen{{}, {results.record.parts}, results.notices};
    for (BenchPart& part : chosen.record.parts)
        part.rowCounts.clear();
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::size_t before = chosen.record.algorithms.size();
        for (const BenchSeries& series : all) {
            if (series.name != names[place] && labelWithout(series.name, pooled) != names[place])
                continue;
            const bool isRenamed = place < newNames.size() && !newNames[place].empty();
            // A pooled variant keeps what tells it from the others.
            const std::string label =
                isRenamed
                    ? newNames[place]
                          + (series.name == names[place] ? "" : settingIn(series.name, pooled))
                    : series.name;
            if (std::ranges::count(chosen.record.algorithms, label, &BenchRecord::Entry::label) > 0)
                return fail(Text::tr(
                    "two of the algorithms are called {0}; give one of them a label", label));
            const auto& entries = results.record.algorithms;
            const auto known = std::ranges::find(entries, series.name, &BenchRecord::Entry::label);
            BenchRecord::Entry& entry = chosen.record.algorithms.emplace_back(
                known == entries.end() ? BenchRecord::Entry{.algorithm = series.name} : *known);
            entry.label = label;
            entry.entrant.labels = {label};
            for (std::size_t part = 0; part < chosen.record.parts.size(); ++part) {
                const auto& counts = results.record.parts[part].rowCounts;
                if (counts.contains(series.name))
                    chosen.record.parts[part].rowCounts[label] = counts.at(series.name);
            }
            const std::string hash = entry.rowHash();
            for (const BenchRow* row : series.rows) {
                BenchRow copy = *row;
                copy.algorithm = label;
                copy.algorithmHash = entry.hash.empty() ? copy.algorithmHash : hash;
                chosen.rows.add(std::move(copy));
            }
        }
        if (chosen.record.algorithms.size() == before) {
            std::vector<std::string> labels;
            std::ranges::transform(all, std::back_inserter(labels), &BenchSeries::name);
            return fail(Text::tr("{0} is not one of {1}", excerpt(names[place]), joined(labels)));
        }
    }
    return chosen;
}

} // namespace pathscope
