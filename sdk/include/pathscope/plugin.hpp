// SPDX-License-Identifier: MIT
// Turns a class into a plugin. The class has
//
//     static Description describe();
//     Algorithm(const Grid& grid, Setup& setup);    // once per map; `setup` may be left out
//     Path search(Query query, Trace trace);        // once per query; it may return an Answer
//     void update(Changes changes, Trace trace);    // only to keep its state on a changing map
//     Plan searchAgents(Agents agents, Trace trace); // for many agents, with or without search()
//
// and is followed by PATHSCOPE_PLUGIN(Algorithm). An exception ends the run with its message.
#pragma once

#include "agents.hpp"
#include "changes.hpp"
#include "node_table.hpp"

#include <optional>
#include <stdexcept>
#include <string_view>

namespace pathscope::sdk {

struct Query
{
    Cell start;
    Cell goal; ///< noCell in a flood
};

using Parameter = PathscopeParameter;

inline Parameter number(const char* id, const char* label, double value, double least, double most)
{
    return {sizeof(Parameter), PATHSCOPE_NUMBER, id, label, value, least, most, nullptr};
}

/// `choices` are separated by '|'. The first is the default.
inline Parameter choice(const char* id, const char* label, const char* choices)
{
    return {sizeof(Parameter), PATHSCOPE_CHOICE, id, label, 0, 0, 0, choices};
}

inline Parameter toggle(const char* id, const char* label, bool on = false)
{
    return {sizeof(Parameter), PATHSCOPE_SWITCH, id, label, on ? 1.0 : 0.0, 0, 1, nullptr};
}

inline Parameter seed(const char* id, const char* label)
{
    return {sizeof(Parameter), PATHSCOPE_SEED, id, label, 1, 0, 0, nullptr};
}

/// The traits of A* with a consistent heuristic, and so also of Dijkstra's algorithm.
inline constexpr std::uint32_t aStarTraits = PATHSCOPE_OPTIMAL | PATHSCOPE_ADMISSIBLE
                                             | PATHSCOPE_CONSISTENT | PATHSCOPE_ORDER_BY_F
                                             | PATHSCOPE_EXPANDS_ONCE;

struct Description
{
    const char* id = "";
    const char* name = "";
    const char* summary = "";
    std::uint32_t features = PATHSCOPE_ALL_FEATURES;
    std::uint32_t traits = 0;
    std::vector<Parameter> parameters = {}; // NOLINT(*-member-init): lets callers leave it out
    /// A line may end in cues, such as "@expand", which say when it is lit.
    const char* pseudocode = "";
};

/// The user's parameter values, and the traits that hold under them.
struct Setup
{
    const Description& description;
    const double* values;
    std::uint32_t& traits;

    /// For the nodes, shapes, paint, fields, links and measures of preparing.
    static Trace trace() { return Trace(*detail::host.nodes->trace); }

    double value(std::string_view id) const
    {
        for (std::size_t index = 0; index < description.parameters.size(); ++index) {
            if (description.parameters[index].id == id)
                return values[index];
        }
        throw std::invalid_argument("no parameter is called " + std::string(id));
    }
};

namespace detail {

/// Keeps a plan for as long as the host may read it.
class LentPlan
{
public:
    void lend(mapf::Plan plan, PathscopePlan& borrower)
    {
        m_plan = std::move(plan);
        m_paths.clear();
        for (const Path& path : m_plan)
            m_paths.push_back({std::uint32_t(path.size()), path.data()});
        borrower.path_count = std::uint32_t(m_paths.size());
        borrower.paths = m_paths.data();
    }

private:
    mapf::Plan m_plan;
    std::vector<PathscopeAgentPath> m_paths;
};

template <typename Algorithm>
class Adapter
{
    static constexpr bool takesAgents = requires(Algorithm& own, mapf::Agents agents, Trace trace) {
        own.searchAgents(agents, trace);
    };
    static constexpr bool needsAgents =
        takesAgents
        && !requires(Algorithm& own, Query query, Trace trace) { own.search(query, trace); };

public:
    static const PathscopePlugin* plugin()
    {
        const Description& about = description();
        if (host.pseudocode)
            host.pseudocode->set(about.pseudocode);
        static const PathscopePlugin plugin{
            .abi_version = PATHSCOPE_ABI_VERSION,
            .size = sizeof(PathscopePlugin),
            .id = about.id,
            .name = about.name,
            .summary = about.summary,
            .features = about.features | (needsAgents ? unsigned(PATHSCOPE_NEEDS_AGENTS) : 0U),
            .traits = about.traits,
            .parameter_count = std::uint32_t(about.parameters.size()),
            .parameters = about.parameters.data(),
            .prepare = &prepare,
            .search = &search,
            .release = [](void* instance) { delete static_cast<Adapter*>(instance); },
        };
        return &plugin;
    }

    static const void* findExtension(const char* id)
    {
        if constexpr (requires(Algorithm& own, graph::Changes changes, Trace trace) {
                          own.update(changes, trace);
                      }) {
            static const PathscopeUpdate extension{&update};
            if (std::string_view(id) == PATHSCOPE_UPDATE)
                return &extension;
        }
        if constexpr (takesAgents) {
            static const PathscopeAgents extension{&searchAgents};
            if (std::string_view(id) == PATHSCOPE_AGENTS)
                return &extension;
        }
        return nullptr;
    }

private:
    Adapter(const PathscopeGrid& grid, Setup setup)
        : m_grid(grid)
    {
        if constexpr (std::is_constructible_v<Algorithm, const Grid&, Setup&>)
            m_algorithm.emplace(m_grid, setup);
        else
            m_algorithm.emplace(m_grid);
    }

    static const Description& description()
    {
        static const Description description = Algorithm::describe();
        return description;
    }

    /// Exceptions must not cross the C interface. Returns the message of one, or null.
    template <typename Work>
    static const char* attempt(Work work)
    {
        static std::string message;
        try {
            work();
            return nullptr;
        } catch (const std::exception& exception) {
            message = exception.what();
        } catch (...) {
            message = "an exception of unknown type";
        }
        return message.c_str();
    }

    static void* prepare(const PathscopeGrid* grid, const double* values, std::uint32_t* traits,
                         const char** error)
    {
        Adapter* adapter = nullptr;
        *error = attempt([&] { adapter = new Adapter(*grid, {description(), values, *traits}); });
        return adapter;
    }

    /// Left to itself, the compiler makes calls of the helpers, which costs a third of the speed.
    [[gnu::flatten]] static auto searchInlined(Algorithm& algorithm, Query query, Trace trace)
    {
        return algorithm.search(query, trace);
    }

    static void search(void* instance, Cell start, Cell goal, PathscopeTrace* trace,
                       PathscopeResult* result)
    {
        Adapter& self = *static_cast<Adapter*>(instance);
        if constexpr (needsAgents) {
            result->error = "this plugin solves only problems with many agents";
        } else {
            result->error = attempt([&] {
                self.conclude(searchInlined(*self.m_algorithm, {start, goal}, Trace(*trace)),
                              *result);
            });
        }
    }

    static void searchAgents(void* instance, const PathscopeAgent* agents, std::uint32_t count,
                             PathscopeTrace* trace, PathscopePlan* plan)
    {
        Adapter& self = *static_cast<Adapter*>(instance);
        plan->error = attempt([&] {
            self.m_plan.lend(
                self.m_algorithm->searchAgents(mapf::Agents(agents, count), Trace(*trace)), *plan);
        });
    }

    static const char* update(void* instance, const PathscopeChanges* changes,
                              PathscopeTrace* trace)
    {
        return attempt([&] {
            static_cast<Adapter*>(instance)->m_algorithm->update(
                graph::Changes{changes->start,
                               changes->goal,
                               {changes->cells, changes->count},
                               {changes->affected, changes->affected_count}},
                Trace(*trace));
        });
    }

    void conclude(Path path, PathscopeResult& result)
    {
        m_path = std::move(path);
        result.path = m_path.data();
        result.path_length = std::uint32_t(m_path.size());
    }

    static void conclude(const graph::Answer& answer, PathscopeResult& /*result*/)
    {
        const PathscopeAnswer abi = answer.abi();
        host.answers->conclude(&abi);
    }

    Grid m_grid;
    std::optional<Algorithm> m_algorithm;
    Path m_path;
    LentPlan m_plan;
};

} // namespace detail
} // namespace pathscope::sdk

#define PATHSCOPE_PLUGIN(Algorithm)                                                                \
    PATHSCOPE_EXPORT PathscopeFindExtension pathscope_connect(PathscopeFindExtension find)         \
    {                                                                                              \
        pathscope::sdk::detail::host.connect(find);                                                \
        return &pathscope::sdk::detail::Adapter<Algorithm>::findExtension;                         \
    }                                                                                              \
    PATHSCOPE_EXPORT const PathscopePlugin* pathscope_plugin()                                     \
    {                                                                                              \
        return pathscope::sdk::detail::Adapter<Algorithm>::plugin();                               \
    }
