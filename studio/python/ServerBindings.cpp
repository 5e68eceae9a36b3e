// SPDX-License-Identifier: MIT
// Presents a Python plugin to the runner's Server as it would any other.
#include "base/Strings.h"
#include "python/Bindings.h"
#include "python/Lines.h"
#include "runner/Server.h"

#include <deque>

namespace pathscope::python {

namespace {

using sdk::detail::host;

Answer answerFrom(const Object& returned)
{
    try {
        return from<Answer>(returned);
    } catch (const Raised&) {
        if (PyErr_ExceptionMatches(PyExc_TypeError))
            raiseExpected("search() to return a list of cells (x, y), an Answer or None",
                          returned.get());
        throw;
    }
}

mapf::Plan planFrom(const Object& returned)
{
    try {
        mapf::Plan plan;
        if (returned.get() != Py_None) {
            for (const auto& cells : from<std::vector<std::vector<Point>>>(returned))
                std::ranges::transform(cells, std::back_inserter(plan.emplace_back()),
                                       &Place::idOf);
        }
        return plan;
    } catch (const Raised&) {
        if (PyErr_ExceptionMatches(PyExc_TypeError))
            raiseExpected(
                "search_agents() to return a list of cells (x, y) for each agent, or None",
                returned.get());
        throw;
    }
}

/// A process has one. Its driver is pathscope._driver.Driver.
class ScriptedPlugin
{
public:
    explicit ScriptedPlugin(Object driver)
        : m_driver(std::move(driver))
    {
        current = this;
    }
    /// Python runs on after the server, whose extensions are then gone.
    ~ScriptedPlugin() { host = {}; }

    Result<LoadedPlugin> load(PathscopeFindExtension find)
    {
        host.connect(find);
        if (const char* const error = attempt([&] { describe(m_driver.attribute("describe")()); }))
            return fail(error);
        return LoadedPlugin{&m_plugin, &findExtension};
    }

private:
    /// Returns the message of what was raised, or null.
    template <typename Work>
    const char* attempt(Work work)
    {
        if (guarded(false, [&] {
                work();
                return true;
            }))
            return nullptr;
        m_message = "an exception that could not be explained";
        const bool isExplained = guarded(false, [&] {
            m_message = from<std::string>(m_driver.attribute("explain")(takeException()));
            return true;
        });
        if (!isExplained)
            PyErr_PrintEx(0);
        return m_message.c_str();
    }

    static Object takeException()
    {
        PyObject* type = nullptr;
        PyObject* exception = nullptr;
        PyObject* traceback = nullptr;
        PyErr_Fetch(&type, &exception, &traceback);
        PyErr_NormalizeException(&type, &exception, &traceback);
        if (traceback)
            PyException_SetTraceback(exception, traceback);
        Py_XDECREF(type);
        Py_XDECREF(traceback);
        return Object::adopt(exception);
    }

    const char* keep(const Object& owner, const char* name)
    {
        return m_texts.emplace_back(from<std::string>(owner.attribute(name))).c_str();
    }

    void describe(const Object& description)
    {
        for (const Object& entry : from<std::vector<Object>>(description.attribute("parameters"))) {
            const std::string& choices = m_texts.emplace_back(
                joined(from<std::vector<std::string>>(entry.attribute("choices")), "|"));
            m_parameters.push_back({sizeof(PathscopeParameter),
                                    from<std::uint32_t>(entry.attribute("kind")), keep(entry, "id"),
                                    keep(entry, "label"), from<double>(entry.attribute("value")),
                                    from<double>(entry.attribute("least")),
                                    from<double>(entry.attribute("most")), choices.c_str()});
        }
        host.pseudocode->set(keep(description, "pseudocode"));
        m_plugin = {.abi_version = PATHSCOPE_ABI_VERSION,
                    .size = sizeof(PathscopePlugin),
                    .id = keep(description, "id"),
                    .name = keep(description, "name"),
                    .summary = keep(description, "summary"),
                    .features = from<std::uint32_t>(description.attribute("features")),
                    .traits = from<std::uint32_t>(description.attribute("traits")),
                    .parameter_count = std::uint32_t(m_parameters.size()),
                    .parameters = m_parameters.data(),
                    .prepare = &prepare,
                    .search = &search,
                    .release = [](void*) {}};
    }

    static void* prepare(const PathscopeGrid* grid, const double* values, std::uint32_t* traits,
                         const char** error)
    {
        ScriptedPlugin& self = *current;
        *error = self.attempt([&] {
            setTheGrid(*grid);
            *traits = from<std::uint32_t>(self.m_driver.attribute("prepare")(
                toPython(theGrid()),
                toPython(std::vector(values, values + self.m_parameters.size())),
                toPython(Setup::trace())));
        });
        return current;
    }

    static const void* findExtension(const char* id)
    {
        static constexpr PathscopeUpdate updates{&update};
        static constexpr PathscopeAgents agents{&searchAgents};
        if (std::string_view(id) == PATHSCOPE_UPDATE && current->has("update"))
            return &updates;
        if (std::string_view(id) == PATHSCOPE_AGENTS && current->has("search_agents"))
            return &agents;
        return nullptr;
    }

    bool has(const std::string& method)
    {
        bool hasIt = false;
        attempt([&] { hasIt = from<bool>(m_driver.attribute("has")(toPython(method))); });
        return hasIt;
    }

    static const char* update(void* /*instance*/, const PathscopeChanges* changes,
                              PathscopeTrace* trace)
    {
        current->m_isUpdated = true;
        forgetLine();
        const auto listOf = [](const Cell* cells, std::size_t count) {
            std::vector<AnyNode> nodes;
            std::ranges::transform(std::span(cells, count), std::back_inserter(nodes),
                                   [](Cell cell) { return AnyNode{cell}; });
            return toPython(nodes);
        };
        return current->attempt([&] {
            current->m_driver.attribute("update")(
                toPython(AnyNode{changes->start}), toPython(AnyNode{changes->goal}),
                listOf(changes->cells, changes->count),
                listOf(changes->affected, changes->affected_count), toPython(Trace(*trace)));
        });
    }

    static void search(void* /*instance*/, Cell start, Cell goal, PathscopeTrace* trace,
                       PathscopeResult* result)
    {
        // After an update, the nodes of the search before still hold.
        searchCount += std::exchange(current->m_isUpdated, false) && searchCount > 0 ? 0 : 1;
        forgetLine();
        result->error = current->attempt([&] {
            const Answer answer = answerFrom(current->m_driver.attribute("search")(
                toPython(AnyNode{start}), toPython(AnyNode{goal}), toPython(Trace(*trace))));
            const PathscopeAnswer abi = answer.abi();
            host.answers->conclude(&abi);
        });
    }

    static void searchAgents(void* /*instance*/, const PathscopeAgent* agents, std::uint32_t count,
                             PathscopeTrace* trace, PathscopePlan* plan)
    {
        ++searchCount;
        forgetLine();
        plan->error = current->attempt([&] {
            std::vector<std::pair<AnyNode, AnyNode>> ends;
            for (const auto [start, goal] : std::span(agents, count))
                ends.emplace_back(AnyNode{start}, AnyNode{goal});
            const Object returned = current->m_driver.attribute("search_agents")(
                toPython(ends), toPython(Trace(*trace)));
            current->m_plan.lend(planFrom(returned), *plan);
        });
    }

    static inline ScriptedPlugin* current = nullptr;

    Object m_driver;
    PathscopePlugin m_plugin{};
    std::vector<PathscopeParameter> m_parameters;
    std::deque<std::string> m_texts;
    std::string m_message;
    sdk::detail::LentPlan m_plan;
    bool m_isUpdated = false;
};

bool reportPrinted(const Object& text)
{
    if (!host.nodes || !host.nodes->trace->ring)
        return false;
    if (!PyUnicode_Check(text.get()))
        raiseExpected("a string", text.get());
    const auto bytes =
        from<std::string>(Object::adopt(PyUnicode_AsEncodedString(text.get(), "utf-8", "replace")));
    for (std::size_t done = 0; done < bytes.size(); done += PATHSCOPE_LONGEST_TEXT)
        pathscope_report_printed(
            host.nodes->trace, &bytes[done],
            std::uint16_t(std::min<std::size_t>(bytes.size() - done, PATHSCOPE_LONGEST_TEXT)));
    return true;
}

} // namespace

void addServer(const Object& module)
{
    addFunction(module, "serve", [](const Object& driver, int requests, int replies) {
        ScriptedPlugin plugin(driver);
        return serveStudio(Descriptor(requests), Descriptor(replies),
                           std::bind_front(&ScriptedPlugin::load, &plugin))
            .has_value();
    });
    addFunction(module, "debug", [](const Object& driver, const std::string& job) {
        ScriptedPlugin plugin(driver);
        const auto result = replayJob(job, std::bind_front(&ScriptedPlugin::load, &plugin));
        return result ? std::string() : result.error().message();
    });
    addFunction(module, "add_source",
                [](const std::string& path, const std::string& text) { addSource(path, text); });
    addFunction(module, "report_printed", [](const Object& text) { return reportPrinted(text); });
    addFunction(module, "report_return",
                [](const std::string& path, int line) { traceFrom(path, line); });
    addFunction(module, "report_failure",
                [](const std::string& text, const std::string& path, int line) {
                    if (host.nodes->trace->ring)
                        traceFrom(path, line).note(text);
                });
}

} // namespace pathscope::python
