// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace pathscope {

inline int coreCount()
{
    return int(std::max(1U, std::thread::hardware_concurrency()));
}

/// Calls `work(index)` for each index below `count`, on several threads, and waits for them all.
template <typename Work>
void forEachInParallel(int count, Work work, int threadCount = coreCount())
{
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::jthread> threads;
    for (int thread = 1; thread < std::min(count, threadCount); ++thread)
        threads.emplace_back(drain);
    drain();
}

} // namespace pathscope
