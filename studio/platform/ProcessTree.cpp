// SPDX-License-Identifier: MIT
#include "platform/ProcessTree.h"

#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <numeric>
#include <unistd.h>

namespace pathscope {

namespace {

std::size_t residentBytes(int process)
{
    std::size_t total = 0;
    std::size_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> total >> resident;
    return resident * std::size_t(sysconf(_SC_PAGESIZE));
}

/// With each page divided among the processes that share it. The system visits every page.
std::size_t proportionalBytes(int process)
{
    std::ifstream file(fmt::format("/proc/{}/smaps_rollup", process));
    for (std::string word; file >> word;) {
        if (std::size_t kilobytes = 0; word == "Pss:" && file >> kilobytes)
            return kilobytes << 10;
    }
    return residentBytes(process);
}

} // namespace

std::vector<int> childrenOf(int process)
{
    std::vector<int> children;
    std::error_code ended;
    for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), ended);
         thread != std::filesystem::directory_iterator(); thread.increment(ended)) {
        std::ifstream file(thread->path() / "children");
        for (int child = 0; file >> child;)
            children.push_back(child);
    }
    return children;
}

bool descendantsHoldMoreThan(int process, std::size_t bytes)
{
    std::vector<int> descendants = childrenOf(process);
    for (std::size_t index = 0; index < descendants.size(); ++index)
        std::ranges::copy(childrenOf(descendants[index]), std::back_inserter(descendants));
    const auto total = [&](std::size_t (*weigh)(int)) {
        return std::transform_reduce(descendants.begin(), descendants.end(), std::size_t{0},
                                     std::plus(), weigh);
    };
    // The quick sum is never too low, so the slow one is seldom needed.
    return total(residentBytes) > bytes && total(proportionalBytes) > bytes;
}

} // namespace pathscope
