// SPDX-License-Identifier: MIT
#pragma once

#include "base/Allowance.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace pathscope {

/// Calls `work(index)` for each index below `count`, on several threads, and waits for them all.
/// After an exception no more calls begin, and the caller gets the first that was thrown.
template <typename Work>
void forEachInParallel(int count, Work work, int threadCount = coreCount())
{
    std::atomic<int> next = 0;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count && !hasFailed; index = next++)
                work(index);
        } catch (...) {
            if (!hasFailed.exchange(true))
                failure = std::current_exception();
        }
    };
    std::vector<std::jthread> threads;
    for (int thread = 1; thread < std::min(count, threadCount); ++thread) {
        try {
            threads.emplace_back(drain);
        } catch (const std::system_error&) {
            break; // The threads that did start take over its share.
        }
    }
    drain();
    threads.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace pathscope
