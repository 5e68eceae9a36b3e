#pragma once

#include "formats/Table.h"
#include "host/bench/BenchPlan.h"
#include "trace/Outcome.h"

namespace pathscope {

enum class Verdict { Optimal, Suboptimal, Wrong, Failed };

std::string_view idOf(Verdict verdict);

/// One algorithm's answer to one query.
struct BenchRow
{
    std::string scenario;
    int row = 0;
    int bucket = 0;
    std::string algorithm;
    Status status = Status::Stopped;
    double cost = infiniteCost;
    double expectedCost = infiniteCost;
    Verdict verdict = Verdict::Failed;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::optional<double> searchSeconds;
    std::string message; ///< not kept in CSV

    static BenchRow of(const BenchQuery& query, std::string algorithm, const Outcome& outcome);

    static TableRow header();
    TableRow fields() const;
    static std::optional<BenchRow> fromFields(const TableRow& fields);

    auto key() const { return std::tuple(scenario, row, algorithm); }
};

} // namespace pathscope
