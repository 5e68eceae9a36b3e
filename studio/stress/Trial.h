// Trying an algorithm on one problem. Each trial has a process of its own, on any thread.
#pragma once

#include "solvers/Search.h"

namespace pathscope {

struct Failure
{
    // The kinds besides those of the checks.
    static constexpr std::string_view crash = "crash";
    static constexpr std::string_view hang = "hang";
    static constexpr std::string_view stopped = "stopped";
    static constexpr std::string_view secondSearch = "second-search";

    std::string kind;
    std::string message;
    RunPointer run;
    std::optional<Position> event; ///< the first wrong one, or else the last, if there is any
    std::optional<Point> cell;
    std::optional<int> time; ///< of a fault in a plan
    std::vector<int> agents; ///< likewise

    const Problem& problem() const { return run->problem(); }
    /// Whether it is in what was answered to many agents, for which no one event is to blame.
    bool isOfPlan() const;
    /// Whether both are of one kind and, if they are crashes, have one cause.
    bool isLike(const Failure& other) const;
};

/// What plans are held to. Each includes those before it.
enum class Promise { Legal, Complete, Optimal };

struct Trial
{
    const Algorithm& algorithm;
    Limits limits;
    Task task;
    std::optional<Promise> promise; ///< in place of what the algorithm declares

    /// Records a search, and checks it.
    std::optional<Failure> search(const Problem& problem) const;
    /// The same, and then asks a plugin again after another query, as a benchmark would.
    std::optional<Failure> searchTwice(const Problem& problem) const;
    /// Whether a search passes the time limit. It keeps no events, of which there may be no end.
    bool overruns(const Problem& problem) const;
};

} // namespace pathscope
