/* Flies straight to the goal if it can, in C99, and uses each of the host's extensions. */
#include <pathscope/abi.h>

#include <math.h>

static const PathscopeNodes* nodes;
static const PathscopeMeasures* measures;
static const PathscopeAnswers* answers;
static const PathscopeSpace* space;
static const PathscopeGrid* map;

PathscopeFindExtension pathscope_connect(PathscopeFindExtension host)
{
    const PathscopePseudocode* pseudocode = host(PATHSCOPE_PSEUDOCODE);
    if (pseudocode)
        pseudocode->set("take off @start\nfly @expand @generate\nland @goal");
    nodes = host(PATHSCOPE_NODES);
    measures = host(PATHSCOPE_MEASURES);
    answers = host(PATHSCOPE_ANSWERS);
    space = host(PATHSCOPE_SPACE);
    return NULL;
}

static PathscopeRealPoint centreOf(PathscopeCell cell)
{
    const uint32_t row = cell / map->stride;
    const PathscopeRealPoint centre = {cell % map->stride - 1.0, row - 1.0};
    return centre;
}

static PathscopeNode nodeAt(PathscopeRealPoint point, const char* label)
{
    const PathscopeDefinition definition = {.node_and_kind = PATHSCOPE_DEFINITION,
                                            .point_count = 1,
                                            .text_size = (uint16_t)strlen(label),
                                            .type = PATHSCOPE_NODE};
    return pathscope_define(nodes, definition, &point, label);
}

static void* prepare(const PathscopeGrid* grid, const double* values, uint32_t* traits,
                     const char** error)
{
    const PathscopeRealPoint corners[2] = {{-0.5, -0.5}, {grid->width - 0.5, grid->height - 0.5}};
    PathscopeDefinition border = {
        .node_and_kind = PATHSCOPE_DEFINITION, .point_count = 2, .type = PATHSCOPE_RECTANGLE};
    (void)values;
    (void)traits;
    if (!nodes || !measures || !answers || !space) {
        *error = "this plugin needs a later release of Pathscope";
        return NULL;
    }
    map = grid;
    border.layer = nodes->trace->text(nodes->trace, "Border");
    pathscope_define(nodes, border, corners, NULL);
    *measures->find("cells") = (double)grid->width * grid->height;
    return (void*)&map;
}

static void search(void* instance, PathscopeCell start, PathscopeCell goal, PathscopeTrace* trace,
                   PathscopeResult* result)
{
    const PathscopeRealPoint ends[2] = {centreOf(start), centreOf(goal)};
    const PathscopeAnswer answer = {.length = 2, .points = ends, .cost = NAN};
    const double cost = space->segment_cost(ends[0], ends[1]);
    const PathscopeNode from = nodeAt(ends[0], "take-off");
    const PathscopeNode to = nodeAt(ends[1], "a landing with a long label");
    (void)instance;
    (void)result;

    *measures->find("flights") += 1;
    pathscope_report(trace, PATHSCOPE_GENERATE, from, PATHSCOPE_NO_CELL, 0, 0);
    pathscope_report(trace, PATHSCOPE_EXPAND, from, PATHSCOPE_NO_CELL, 0, 0);
    if (isinf(cost))
        return;
    pathscope_report_link(trace, to, from, cost);
    pathscope_report(trace, PATHSCOPE_GENERATE, to, from, cost, 0);
    pathscope_report_key(trace, PATHSCOPE_KEY, to, cost, 7);
    pathscope_report_detail(trace, PATHSCOPE_FIELD, to, trace->text(trace, "fuel"),
                            pathscope_bits_of_double(0.1));
    pathscope_report(trace, PATHSCOPE_EXPAND, to, PATHSCOPE_NO_CELL, cost, 0);
    answers->improve(&answer, 1.5);
    answers->conclude(&answer);
}

static void release(void* instance)
{
    (void)instance;
}

const PathscopePlugin* pathscope_plugin(void)
{
    static const PathscopePlugin plugin = {.abi_version = PATHSCOPE_ABI_VERSION,
                                           .size = sizeof(PathscopePlugin),
                                           .id = "extended-c",
                                           .name = "Extended C",
                                           .features = PATHSCOPE_WEIGHTS,
                                           .traits = PATHSCOPE_INCOMPLETE,
                                           .prepare = prepare,
                                           .search = search,
                                           .release = release};
    return &plugin;
}
