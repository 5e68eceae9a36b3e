#include "bench/BenchGroups.h"

#include "bench/Choices.h"

#include <QRegularExpression>

#include <unordered_map>

namespace pathscope {

namespace {

struct GroupKey
{
    std::string_view name;
    std::string_view hash; ///< tells it from another of that name
    int number = 0;

    auto operator<=>(const GroupKey&) const = default;
};

GroupKey groupKeyOf(const BenchRow& row, Grouping grouping)
{
    switch (grouping) {
    case Grouping::None:
        break;
    case Grouping::Scenario:
        return {row.scenario};
    case Grouping::Map:
    case Grouping::MapAndAgents:
        return {row.map.empty() ? row.scenario : row.map, row.mapHash,
                grouping == Grouping::Map ? 0 : row.agents};
    case Grouping::Folder:
        return {row.folder};
    case Grouping::Bucket:
        return {.number = row.bucket};
    case Grouping::Agents:
        return {.number = row.agents};
    }
    return {};
}

std::string nameOfGroup(const GroupKey& key, Grouping grouping)
{
    if (grouping == Grouping::MapAndAgents)
        return fmt::format("{}, {}", key.name, key.number);
    return isByBucket(grouping) ? std::to_string(key.number) : std::string(key.name);
}

/// Gives each label the place of its series.
class SeriesPlaces
{
public:
    explicit SeriesPlaces(std::string_view pooled)
        : m_pooled(pooled)
    {}

    /// The label must outlive this.
    std::size_t of(const std::string& label)
    {
        const auto [known, isNew] = m_places.try_emplace(label);
        if (isNew) {
            const std::string name = labelWithout(label, m_pooled);
            known->second = std::ranges::find(m_names, name) - m_names.begin();
            if (known->second == m_names.size())
                m_names.push_back(name);
            m_counts.resize(m_names.size());
            ++m_counts[known->second];
        }
        return known->second;
    }

    const std::vector<std::string>& names() const { return m_names; }
    int labelsAt(std::size_t place) const { return m_counts[place]; }

private:
    std::string_view m_pooled;
    std::unordered_map<std::string_view, std::size_t> m_places;
    std::vector<std::string> m_names;
    std::vector<int> m_counts;
};

} // namespace

Result<Grouping> groupingOfId(std::string_view id)
{
    return choiceOfId<Grouping>(groupingIds, id);
}

std::string nameOf(Grouping grouping)
{
    return std::array{std::string(),          Text::tr("Scenario"), Text::tr("Map"),
                      Text::tr("Folder"),     Text::tr("Bucket"),   Text::tr("Agents"),
                      Text::tr("Map, agents")}[std::size_t(grouping)];
}

bool isByBucket(Grouping grouping)
{
    return grouping >= Grouping::Bucket;
}

std::string labelWithout(const std::string& label, std::string_view parameter)
{
    if (parameter.empty())
        return label;
    const QString setting =
        QRegularExpression::escape(QString::fromUtf8(parameter)) + R"(=[^,)\s]*)";
    // Alone in its brackets or after its colon; then before others; then after them.
    const QRegularExpression pattern(QString(R"( ?\(%1\)|:%1$|(?<=[:(,])%1,|,%1)").arg(setting),
                                     QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(label).remove(pattern).toStdString();
}

std::vector<BenchGroup> groupsOf(const BenchResults& results, const Arrangement& arrangement)
{
    SeriesPlaces places(arrangement.pooled);
    for (const BenchRecord::Entry& entry : results.record.algorithms)
        places.of(entry.label);
    std::map<GroupKey, std::vector<BenchSeries>> sorted;
    if (arrangement.grouping == Grouping::None)
        sorted[{}];
    for (const BenchRow& row : results.rows) {
        std::vector<BenchSeries>& series = sorted[groupKeyOf(row, arrangement.grouping)];
        const std::size_t place = places.of(row.algorithm);
        series.resize(std::max(series.size(), place + 1));
        series[place].rows.push_back(&row);
    }

    std::vector<BenchGroup> groups;
    std::map<std::string, int> uses;
    for (auto& [key, series] : sorted) {
        series.resize(places.names().size());
        for (std::size_t place = 0; place < series.size(); ++place) {
            series[place].name = places.names()[place];
            series[place].variantCount = places.labelsAt(place);
        }
        const std::string name = nameOfGroup(key, arrangement.grouping);
        groups.push_back({++uses[name] == 1 ? name : fmt::format("{} ({})", name, uses[name]),
                          std::move(series)});
    }
    return groups;
}

std::vector<std::pair<const BenchRow*, const BenchRow*>> pairedRows(const BenchSeries& first,
                                                                    const BenchSeries& second)
{
    struct Partners
    {
        std::vector<const BenchRow*> rows;
        std::size_t turn = 0;
    };
    std::unordered_map<BenchRow::QueryKey, Partners, BenchRow::KeyHash> partners(first.rows.size());
    for (const BenchRow* row : first.rows) {
        if (row->isAcceptable())
            partners[row->queryKey()].rows.push_back(row);
    }
    std::vector<std::pair<const BenchRow*, const BenchRow*>> pairs;
    for (const BenchRow* row : second.rows) {
        const auto match = row->isAcceptable() ? partners.find(row->queryKey()) : partners.end();
        if (match == partners.end())
            continue;
        Partners& own = match->second;
        pairs.emplace_back(own.rows[own.turn++ % own.rows.size()], row);
    }
    return pairs;
}

} // namespace pathscope
