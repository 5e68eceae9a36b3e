#pragma once

#include "base/Parallel.h"
#include "base/Task.h"

namespace pathscope {

/// The least index from `begin` up to `end` for which `holds(index)`, or else `end`. It asks on all
/// cores, and yet gives what asking in order would.
template <typename Test>
int firstThat(int begin, int end, const Task& task, Test holds)
{
    std::atomic<int> next = begin;
    std::atomic<int> first = end;
    forEachInParallel(coreCount(), [&](int) {
        for (int index = next++; index < first && !task.isCancelled(); index = next++) {
            if (!holds(index))
                continue;
            int known = first;
            while (index < known && !first.compare_exchange_weak(known, index)) {
            }
        }
    });
    return first;
}

} // namespace pathscope
