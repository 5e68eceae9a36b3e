#include "host/bench/BenchFiles.h"

#include "base/Json.h"
#include "base/Strings.h"

#include <QSysInfo>

#include <set>

namespace pathscope {

namespace {

Result<> saveRecord(const BenchRecord& record, const std::string& csvPath)
{
    Json algorithms = Json::array();
    for (const BenchRecord::Entry& entry : record.algorithms) {
        algorithms.push_back(
            {{"label", entry.label},
             {"parameters", entry.parameters},
             {"sha256", entry.hash},
             {"prepare_seconds", entry.prepareSeconds ? Json(*entry.prepareSeconds) : Json()}});
    }
    const BenchSetup& setup = record.setup;
    const Json json{{"scenarios", setup.scenarios},
                    {"map", setup.mapFile},
                    {"random", setup.randomQueries},
                    {"seed", setup.seed},
                    {"sample", setup.sample},
                    {"shard", {setup.shard, setup.shardCount}},
                    {"diagonals", setup.diagonals ? Json(*setup.diagonals) : Json()},
                    {"rules", record.rules},
                    {"machine", record.machine},
                    {"algorithms", algorithms}};
    return writeFile(csvPath + ".json", writeJson(json, 2) + '\n');
}

/// With the setup of the whole sweep, of which the file may be a shard or a sample.
Result<BenchRecord> recordFrom(const Json& json)
{
    BenchRecord record{{json.at("scenarios"), json.at("map"), json.at("random"), json.at("seed")},
                       json.at("rules"),
                       json.at("machine")};
    if (!json.at("diagonals").is_null())
        record.setup.diagonals = json.at("diagonals").get<bool>();
    for (const Json& entry : json.at("algorithms")) {
        const Json& seconds = entry.at("prepare_seconds");
        record.algorithms.push_back(
            {entry.at("label"), entry.at("parameters"), entry.at("sha256"),
             seconds.is_null() ? std::nullopt : std::optional<double>(seconds)});
    }
    return record;
}

Result<BenchRecord> openRecord(const std::string& csvPath)
{
    return readWholeFile(csvPath + ".json", 16 << 20).and_then([](const std::string& text) {
        return readJson(text, recordFrom);
    });
}

Result<> checkSameConditions(const BenchRecord& earlier, const BenchRecord& now)
{
    bool isSame = earlier.rules == now.rules;
    for (const BenchRecord::Entry& entry : now.algorithms) {
        const auto old =
            std::ranges::find(earlier.algorithms, entry.label, &BenchRecord::Entry::label);
        isSame = isSame && (old == earlier.algorithms.end() || old->hash == entry.hash);
    }
    return isSame ? Result<>()
                  : fail(Text::tr(
                        "its rows were made under other rules or by another build of a plugin"));
}

} // namespace

BenchRecord BenchRecord::of(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                            const BenchOptions& options)
{
    std::set<std::string> rules;
    for (const Problem& problem : plan.maps)
        rules.insert(
            problem.rules.diagonals
                ? fmt::format("8 moves, corners {}", problem.rules.cutsCorners ? "cut" : "not cut")
                : "4 moves");
    BenchRecord record{plan.setup, joined({rules.begin(), rules.end()}, "; "),
                       fmt::format("{}, {} cores, {} at once, {}, Pathscope {}", processorName(),
                                   coreCount(), options.jobs,
                                   QSysInfo::prettyProductName().toStdString(), PATHSCOPE_VERSION)};
    for (const Algorithm& algorithm : algorithms) {
        std::vector<std::string> values;
        values.reserve(algorithm.parameters.size());
        for (std::size_t index = 0; index < algorithm.parameters.size(); ++index)
            values.push_back(algorithm.parameters[index].id + '='
                             + algorithm.parameters[index].format(algorithm.values[index]));
        record.algorithms.push_back({algorithm.label(),
                                     algorithm.isProgram() ? algorithm.command : joined(values),
                                     algorithm.hash});
    }
    return record;
}

void BenchRecord::addPrepareTimes(const PrepareTimes& times)
{
    for (Entry& entry : algorithms) {
        if (times.contains(entry.label))
            entry.prepareSeconds = times.at(entry.label);
    }
}

std::vector<std::string> BenchRecord::notes() const
{
    std::vector<std::string> lines{"Rules: " + rules, "Machine: " + machine};
    for (const Entry& entry : algorithms)
        lines.push_back(fmt::format("{}: {}{}SHA-256 {}", entry.label, entry.parameters,
                                    entry.parameters.empty() ? "" : "; ", entry.hash));
    return lines;
}

Result<std::vector<BenchRow>> readBenchRows(LineReader& lines)
{
    const std::string header = lowered(lines.next().value_or(""));
    const char separator = header.find(';') != std::string::npos
                               ? ';'
                               : (header.find('\t') != std::string::npos ? '\t' : ',');
    if (parseCsvLine(header, separator) != BenchRow::header())
        return lines.failHere(
            Text::tr("the first line should be {0}", joined(BenchRow::header(), ",")));
    std::vector<BenchRow> rows;
    while (const auto line = lines.next()) {
        TableRow fields = parseCsvLine(*line, separator).value_or(TableRow());
        if (lowered(*line) == header
            || line->find_first_not_of(separator) == std::string_view::npos)
            continue;
        if (separator == '\t' && fields.size() + 1 == BenchRow::header().size())
            fields.emplace_back(); // The last tab was trimmed as space.
        auto row = BenchRow::fromFields(fields);
        if (!row)
            return lines.failHere(
                Text::tr("{0} is not a row of benchmark results", excerpt(*line)));
        rows.push_back(std::move(*row));
    }
    PATHSCOPE_TRY(lines.status());
    return rows;
}

Result<BenchResults> openBenchResults(const std::vector<std::string>& paths)
{
    BenchResults results;
    std::set<decltype(BenchRow().key())> seen;
    for (const std::string& path : paths) {
        const auto rows =
            LineReader::open(path).and_then([](LineReader lines) { return readBenchRows(lines); });
        PATHSCOPE_TRY(rows);
        std::ranges::copy_if(*rows, std::back_inserter(results.rows),
                             [&](const BenchRow& row) { return seen.insert(row.key()).second; });
        const auto record = openRecord(path);
        if (record && results.record)
            PATHSCOPE_TRY(inFile(path, checkSameConditions(*results.record, *record)));
        else if (record)
            results.record = *record;
    }
    return results;
}

Result<> saveBenchResults(const BenchResults& results, const std::string& path)
{
    std::string text = csvLine(BenchRow::header());
    for (const BenchRow& row : results.rows)
        text += csvLine(row.fields());
    PATHSCOPE_TRY(writeFile(path, text));
    return results.record ? saveRecord(*results.record, path) : Result<>();
}

Result<BenchLog> BenchLog::open(const std::string& path, const BenchRecord& record, bool resumes)
{
    BenchLog log;
    log.m_path = path;
    log.m_file = std::make_unique<QFile>(QString::fromStdString(path));
    if (resumes && log.m_file->size() > 0) {
        if (const auto earlier = openRecord(path))
            PATHSCOPE_TRY(inFile(path, checkSameConditions(*earlier, record)));
        const auto text = readWholeFile(path, INT_MAX);
        PATHSCOPE_TRY(text);
        // A kill may have left half a row.
        LineReader lines =
            LineReader::ofText(std::string_view(*text).substr(0, text->rfind('\n') + 1), path);
        PATHSCOPE_TRY(readBenchRows(lines).map(
            [&](std::vector<BenchRow> rows) { log.m_earlierRows = std::move(rows); }));
    }
    PATHSCOPE_TRY(saveBenchResults({log.m_earlierRows, record}, path));
    if (!log.m_file->open(QIODevice::Append | QIODevice::Unbuffered))
        return fail(Text::tr("cannot be written: {0}", log.m_file->errorString().toStdString()),
                    path);
    return log;
}

Result<> BenchLog::add(const BenchRow& row)
{
    const std::string line = csvLine(row.fields());
    if (m_file->write(line.data(), std::ssize(line)) != std::ssize(line))
        return fail(Text::tr("cannot be written: {0}", m_file->errorString().toStdString()),
                    m_path);
    return {};
}

Result<> BenchLog::finish(const BenchRecord& record) const
{
    return saveRecord(record, m_path);
}

} // namespace pathscope
