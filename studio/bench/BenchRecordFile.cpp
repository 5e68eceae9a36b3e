#include "base/Json.h"
#include "bench/AgentCounts.h"
#include "bench/BenchRecord.h"
#include "formats/Files.h"
#include "formats/TextFile.h"
#include "grid/GridJson.h"
#include "io/OpenOptionsJson.h"
#include "solvers/Digest.h"

namespace pathscope {

namespace {

Json jsonOfPart(const BenchPart& part)
{
    const BenchSetup& setup = part.setup;
    return {{"scenarios", setup.scenarios},
            {"map", setup.mapFile},
            {"random", setup.randomQueries},
            {"seed", setup.seed},
            {"sample", setup.sample},
            {"shard", {setup.shard, setup.shardCount}},
            {"diagonals", setup.diagonals ? Json(*setup.diagonals) : Json()},
            {"sensor", setup.sensor ? Json(*setup.sensor) : Json()},
            {"agents", agentCountsText(setup.agentCounts)},
            {"opening", toJson(setup.opening)},
            {"maps", part.maps},
            {"rules", part.rules},
            {"machine", part.machine},
            {"jobs", part.options.jobs},
            {"repeat", part.options.repeat},
            {"count_events", part.options.countsEvents},
            {"give_up", part.options.givesUp},
            {"time_limit", costToJson(part.options.limits.seconds)},
            {"memory_limit", part.options.limits.memoryBytes},
            {"cores", part.cores},
            {"kept_conditions", part.keptConditions},
            {"sweep", part.sweep},
            {"sweep_queries", part.sweepSize},
            {"skipped", part.skippedRows},
            {"first_skipped", part.firstSkipped},
            {"queries", part.queryCount},
            {"rows", part.rowCounts}};
}

BenchOptions optionsFrom(const Json& json)
{
    const BenchOptions usual;
    return {std::clamp(json.value("jobs", usual.jobs), 1, BenchOptions::mostJobs),
            {json.contains("time_limit") ? costFromJson(json["time_limit"]) : usual.limits.seconds,
             json.value("memory_limit", usual.limits.memoryBytes)},
            std::clamp(json.value("repeat", 1), 1, BenchOptions::mostRepeats),
            json.value("count_events", false),
            json.value("give_up", false)};
}

Json jsonOfEntry(const BenchRecord::Entry& entry)
{
    Json json{{"label", entry.label},
              {"algorithm", entry.algorithm},
              {"parameters", entry.parameters},
              {"sha256", entry.hash},
              {entry.entrant.isProgram ? "program" : "plugin", entry.entrant.text}};
    if (!entry.interpreter.empty())
        json["interpreter"] = entry.interpreter;
    return json;
}

BenchRecord::Entry entryFrom(const Json& json)
{
    const std::string label = json.at("label");
    const bool isProgram = json.contains("program");
    return {label,
            json.at("parameters"),
            json.at("sha256"),
            json.value("algorithm", label),
            {json.value(isProgram ? "program" : "plugin", ""), isProgram, {label}},
            json.value("interpreter", "")};
}

BenchPart partFrom(const Json& json)
{
    BenchPart part{{json.at("scenarios"), json.at("map"), json.at("random"), json.at("seed"),
                    json.at("sample"), json.at("shard").at(0), json.at("shard").at(1)},
                   json.at("sweep"),
                   json.at("rules"),
                   json.at("machine"),
                   json.at("queries"),
                   json.at("rows"),
                   json.value("sweep_queries", std::size_t()),
                   json.value("maps", std::vector<std::string>()),
                   json.value("skipped", std::size_t()),
                   json.value("first_skipped", ""),
                   optionsFrom(json),
                   json.value("cores", 0),
                   json.value("kept_conditions", Notes())};
    part.setup.opening = openOptionsFromJson(json.value("opening", Json::object()));
    if (!json.at("diagonals").is_null())
        part.setup.diagonals = json.at("diagonals").get<bool>();
    if (const Json sensor = json.value("sensor", Json()); sensor.is_number())
        part.setup.sensor = std::max(sensor.get<double>(), 0.0);
    part.setup.agentCounts =
        parseAgentCounts(json.value("agents", "")).value_or(std::vector<int>());
    return part;
}

/// Version 1.0 described one part, at the top, and neither hashed nor counted its queries.
Json partOfVersion1(Json json)
{
    Digest sweep;
    for (const Json& path : json.at("scenarios"))
        sweep.add(fileNameOf(path));
    sweep.add(fileNameOf(json.at("map")));
    for (const char* key : {"random", "seed", "sample", "diagonals"})
        sweep.add(writeJson(json.at(key)));
    json["sweep"] = shortHash(sweep.hex());
    // The fewest that its share of the random queries can be.
    json["queries"] =
        json.at("random").get<unsigned>() / std::max(1U, json.at("shard").at(1).get<unsigned>());
    Json rows = Json::object();
    for (const Json& entry : json.at("algorithms"))
        rows[entry.at("label").get<std::string>()] = 0;
    json["rows"] = rows;
    return json;
}

Result<BenchRecord> recordFrom(const Json& json)
{
    BenchRecord record;
    for (const Json& part :
         json.contains("parts") ? json.at("parts") : Json::array({partOfVersion1(json)}))
        record.parts.push_back(partFrom(part));
    for (const Json& entry : json.at("algorithms"))
        record.algorithms.push_back(entryFrom(entry));
    return record;
}

} // namespace

std::optional<BenchRecord> BenchRecord::openBeside(const std::string& csvPath)
{
    const auto record =
        readWholeText(BenchRecord::pathBeside(csvPath), 256 << 20)
            .and_then([](const std::string& text) { return readJson(text, recordFrom); });
    return record ? std::optional(*record) : std::nullopt;
}

Result<> BenchRecord::saveBeside(const std::string& csvPath) const
{
    Json json{{"algorithms", Json::array()}, {"parts", Json::array()}};
    std::ranges::transform(algorithms, std::back_inserter(json["algorithms"]), jsonOfEntry);
    std::ranges::transform(parts, std::back_inserter(json["parts"]), jsonOfPart);
    return writeFile(BenchRecord::pathBeside(csvPath), writeJson(json, 2) + '\n');
}

} // namespace pathscope
