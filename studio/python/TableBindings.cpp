// SPDX-License-Identifier: MIT
// The SDK's tables trust their callers. Here, whatever Python passes is checked first.
#include "python/Bindings.h"
#include "python/Lines.h"

namespace pathscope::python {

namespace {

struct PythonHash
{
    std::uint64_t operator()(const Object& state) const
    {
        const Py_hash_t hash = PyObject_Hash(state.get());
        if (hash == -1)
            throw Raised();
        return std::uint64_t(hash);
    }
};

/// Each search numbers its nodes afresh, so a table must not carry any into the next.
struct States : StateTable<Object, PythonHash>
{
    std::uint64_t search = 0; ///< in which it was last given one; 0 for preparing
};

Node own(const States& table, Node node)
{
    if (!table.contains(node))
        raise(PyExc_KeyError, "this node is not one of this StateTable's");
    return node;
}

Node own(const NodeTable& /*table*/, Node node)
{
    if (node >= theGrid().cellCount())
        raise(PyExc_KeyError, "a NodeTable holds only cells; other nodes need a StateTable");
    return node;
}

Cost checkedG(Cost g)
{
    // A NodeTable keeps "closed" in the sign.
    if (!(g >= 0))
        raise(PyExc_ValueError, "g must be a number that is 0 or more");
    return std::abs(g);
}

Cost checkedKey(Cost key)
{
    if (std::isnan(key))
        raise(PyExc_ValueError, "a key is NaN, which has no place in an order");
    return key;
}

/// What NodeTable and StateTable have in common.
template <typename Table>
Class<Table> tableClass(const char* name)
{
    using Parent = std::optional<KnownNode>;
    Class<Table> type(name);
    type.method("clear", [](Table& table) { table.clear(); })
        .method("g", [](const Table& table, KnownNode node) { return table.g(own(table, node)); })
        .method("parent",
                [](const Table& table, KnownNode node) {
                    return AnyNode{table.isReached(own(table, node)) ? table.parent(node) : noNode};
                })
        .method("is_reached", [](const Table& table,
                                 KnownNode node) { return table.isReached(own(table, node)); })
        .method("is_closed",
                [](const Table& table, KnownNode node) { return table.isClosed(own(table, node)); })
        .method("reach",
                [](Table& table, KnownNode node, Cost g, Parent parent) {
                    table.reach(own(table, node), checkedG(g),
                                parent ? own(table, *parent) : noNode);
                })
        .method("improve",
                [](Table& table, KnownNode node, Cost g, Parent parent) {
                    return table.improve(own(table, node), checkedG(g),
                                         parent ? own(table, *parent) : noNode);
                })
        .method("close", [](Table& table, KnownNode node) {
            if (!table.isReached(own(table, node)))
                raise(PyExc_KeyError, "it must be reached before it is closed");
            table.close(node);
        });
    return type;
}

void addNodeTables(const Object& module)
{
    tableClass<NodeTable>("NodeTable")
        .constructor([](const Grid& grid) { return NodeTable(grid); })
        .method("improving",
                [](const NodeTable& table, MapCell cell, Cost g, bool reverse) {
                    return table.improving(
                        reverse ? theGrid().reverseSteps(cell) : theGrid().steps(cell), g);
                })
        .method("path_to",
                [](const NodeTable& table, MapCell cell) {
                    return pathToPython(table.isReached(cell) ? table.pathTo(cell) : Path());
                })
        .addTo(module);

    tableClass<States>("StateTable")
        .constructor([] { return States(); })
        .sized()
        .generic()
        .method("node_of",
                [](States& table, const Object& state, std::optional<Place> place,
                   const std::optional<std::string>& label) {
                    if (table.size() > 0 && table.search != 0 && table.search != searchCount)
                        raise(PyExc_RuntimeError,
                              "clear() a StateTable at the start of each search");
                    const std::size_t before = table.size();

                    const auto make = [&](auto where) {
                        return table.nodeOf(state, where, label.value_or(""));
                    };
                    const Node node = place ? place->visit(make) : make(noCell);
                    table.search = table.size() > before ? searchCount : table.search;
                    return node;
                })
        .method("find",
                [](const States& table, const Object& state) { return AnyNode{table.find(state)}; })
        .method("state",
                [](const States& table, KnownNode node) { return table.state(own(table, node)); })
        .method("path_to",
                [](const States& table, KnownNode node) { return table.pathTo(own(table, node)); })
        .addTo(module);
}

/// Lets OpenList::popAndClose() see a table through the checks.
template <typename Table>
struct Checked
{
    Table& table;

    bool isClosed(Node node) const { return table.isClosed(own(table, node)); }
    void close(Node node) const { table.close(node); }
};

auto stalenessBy(const Object& isStale)
{
    return [&isStale](const OpenList::Entry& entry) {
        return !isStale.isNone()
               && from<bool>(isStale(toPython(AnyNode{entry.cell}), toPython(entry.key)));
    };
}

std::optional<std::pair<AnyNode, Cost>> nodeAndKey(const std::optional<OpenList::Entry>& entry)
{
    return entry ? std::optional(std::pair(AnyNode{entry->cell}, entry->key)) : std::nullopt;
}

void addOpenList(const Object& module)
{
    Class<OpenList>("OpenList")
        .constructor([](const Grid& grid) { return OpenList(grid); })
        .generic()
        .method("clear", [](OpenList& list) { list.clear(); })
        .method("push",
                [](OpenList& list, KnownNode node, Cost g, Cost h) {
                    checkedKey(g + h);
                    list.push(node, g, h);
                })
        .method("push_key",
                [](OpenList& list, KnownNode node, Cost key, std::optional<Cost> tie) {
                    if (tie < 0)
                        raise(PyExc_ValueError, "a tie must be 0 or more");
                    list.pushKey(node, checkedKey(key), OpenList::rank(std::abs(tie.value_or(0))));
                })
        .method("pop_and_close",
                [](OpenList& list, const Object& table) {
                    const auto popFrom = [&](auto checked) {
                        return AnyNode{list.popAndClose(checked).value_or(noNode)};
                    };
                    return Convert<States>::isOne(table.get())
                               ? popFrom(Checked<States>{from<States>(table)})
                               : popFrom(Checked<NodeTable>{from<NodeTable>(table)});
                })
        .method("pop",
                [](OpenList& list, const Object& isStale) {
                    return nodeAndKey(list.pop(stalenessBy(isStale)));
                })
        .method("peek",
                [](OpenList& list, const Object& isStale) {
                    return nodeAndKey(list.peek(stalenessBy(isStale)));
                })
        .addTo(module);
}

void addKeyedList(const Object& module)
{
    Class<KeyedList>("KeyedList")
        .constructor([] { return KeyedList(); })
        .sized()
        .generic()
        .slot(
            Py_sq_contains,
            +[](PyObject* self, PyObject* node) {
                return guarded(
                    -1, [&] { return int(from<KeyedList>(self).contains(from<AnyNode>(node))); });
            })
        .method("clear", [](KeyedList& list) { list.clear(); })
        .method("push", [](KeyedList& list, KnownNode node,
                           Key key) { list.push(node, {checkedKey(key.first), key.second}); })
        .method("pop", [](KeyedList& list) { return AnyNode{list.pop()}; })
        .method("top", [](const KeyedList& list) { return AnyNode{list.top()}; })
        .method("top_key", [](const KeyedList& list) { return list.topKey(); })
        .method("key", [](const KeyedList& list, KnownNode node) { return list.key(node); })
        .method("remove", [](KeyedList& list, KnownNode node) { return list.remove(node); })
        .method("rekey",
                [](KeyedList& list, const Object& keyOf) {
                    // On a copy, since the function may look at the list, or raise.
                    KeyedList changed = list;
                    changed.rekey(
                        [&](Node node) { return from<Key>(keyOf(toPython(AnyNode{node}))); });
                    list = std::move(changed);
                })
        .method("entries",
                [](const KeyedList& list) {
                    std::vector<std::pair<AnyNode, Key>> entries;
                    for (const KeyedList::Entry& entry : list.entries())
                        entries.emplace_back(AnyNode{entry.node}, entry.key);
                    return entries;
                })
        .addTo(module);
}

void addBestFirst(const Object& module)
{
    Class<BestFirst>("BestFirst")
        .constructor([](const Grid& grid) { return BestFirst(grid); })
        .method("search",
                [](BestFirst& search, const Object& query, const Trace&, const Object& heuristic) {
                    const auto goal = from<std::optional<MapCell>>(query.attribute("goal"));
                    return pathToPython(search.search(
                        {from<MapCell>(query.attribute("start")), goal ? goal->id : noCell},
                        traceFromHere(), [&](Cell cell) {
                            return checkedKey(from<Cost>(heuristic(toPython(AnyNode{cell}))));
                        }));
                })
        .method("nodes", [](const BestFirst& search) { return search.nodes(); })
        .addTo(module);
}

} // namespace

void addTables(const Object& module)
{
    addNodeTables(module);
    addOpenList(module);
    addKeyedList(module);
    addBestFirst(module);
}

} // namespace pathscope::python
