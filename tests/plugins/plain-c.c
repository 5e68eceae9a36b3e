/* A breadth-first search in C99, which uses nothing but the ABI. */
#include <pathscope/abi.h>

#include <stdlib.h>
#include <string.h>

#ifndef ABI_VERSION
#define ABI_VERSION PATHSCOPE_ABI_VERSION
#endif

typedef struct Search
{
    const PathscopeGrid* grid;
    size_t count;
    uint32_t* steps; /* from the start, plus 1; 0 where not reached */
    PathscopeCell* parents;
    PathscopeCell* queue;
} Search;

static void* prepare(const PathscopeGrid* grid, const double* values, uint32_t* traits,
                     const char** error)
{
    const size_t count = (size_t)grid->stride * (grid->height + 2);
    Search* const self = malloc(sizeof(Search) + 3 * count * sizeof(uint32_t));
    (void)values;
    *traits |= PATHSCOPE_OPTIMAL;
    if (!self) {
        *error = "out of memory";
        return NULL;
    }
    self->grid = grid;
    self->count = count;
    self->steps = (uint32_t*)(self + 1);
    self->parents = self->steps + count;
    self->queue = self->parents + count;
    return self;
}

static void search(void* instance, PathscopeCell start, PathscopeCell goal, PathscopeTrace* trace,
                   PathscopeResult* result)
{
    Search* const self = instance;
    size_t end = 1;
    memset(self->steps, 0, self->count * sizeof(uint32_t));
    self->queue[0] = start;
    self->steps[start] = 1;
    for (size_t next = 0; next < end; ++next) {
        PathscopeCell cell = self->queue[next];
        pathscope_report(trace, PATHSCOPE_EXPAND, cell, PATHSCOPE_NO_CELL, self->steps[cell] - 1,
                         0);
        if (cell == goal) {
            result->path = self->queue;
            result->path_length = self->steps[goal];
            for (size_t index = result->path_length; index > 0; cell = self->parents[cell])
                self->queue[--index] = cell;
            return;
        }
        for (int direction = 0; direction < 4; ++direction) {
            const PathscopeCell to = pathscope_neighbour(self->grid, cell, direction);
            if ((self->grid->moves[cell] >> direction & 1) != 0 && self->steps[to] == 0) {
                self->steps[to] = self->steps[cell] + 1;
                self->parents[to] = cell;
                self->queue[end++] = to;
                pathscope_report(trace, PATHSCOPE_GENERATE, to, cell, self->steps[cell], 0);
            }
        }
    }
}

const PathscopePlugin* pathscope_plugin(void)
{
    static const PathscopePlugin plugin = {.abi_version = ABI_VERSION,
                                           .size = sizeof(PathscopePlugin),
                                           .id = "plain-c",
                                           .name = "Plain C",
                                           .prepare = prepare,
                                           .search = search,
                                           .release = free};
    return &plugin;
}
