// SPDX-License-Identifier: MIT
#include "base/Allowance.h"

#include "base/Strings.h"

#include <algorithm>
#include <fstream>
#include <sched.h>
#include <thread>
#include <unistd.h>

namespace pathscope {

namespace {

using Folder = std::filesystem::path;

/// The folder of the cgroup that has this controller, and those above it. A container may see
/// only the lower end of the tree, as its root, so some of them need not exist.
std::vector<Folder> cgroupFolders(const Cgroups& cgroups, std::string_view controller)
{
    std::vector<Folder> folders;
    std::ifstream membership(cgroups.membership);
    for (std::string id, controllers, group; std::getline(membership, id, ':')
                                             && std::getline(membership, controllers, ':')
                                             && std::getline(membership, group);) {
        const bool isVersion1 = std::ranges::count(split(controllers, ","), controller) > 0;
        if (!isVersion1 && !controllers.empty())
            continue;
        folders = {isVersion1 ? cgroups.mountPoint / controller : cgroups.mountPoint};
        for (const std::string_view name : split(group, "/"))
            folders.push_back(folders.back() / name);
        if (isVersion1)
            break;
    }
    return folders;
}

/// The numbers that the files begin with. "No limit" is written as "max" or -1, which gives none.
std::vector<std::int64_t> limitsIn(const Folder& folder, std::initializer_list<const char*> files)
{
    std::vector<std::int64_t> numbers;
    for (const char* name : files) {
        std::ifstream file(folder / name);
        for (std::int64_t number = 0; file >> number && number > 0;)
            numbers.push_back(number);
    }
    return numbers;
}

int coresByAffinity()
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? CPU_COUNT(&cores)
               : int(std::max(1U, std::thread::hardware_concurrency()));
}

} // namespace

std::optional<int> Cgroups::cores() const
{
    std::optional<int> least;
    for (const Folder& folder : cgroupFolders(*this, "cpu")) {
        const auto share = limitsIn(folder, {"cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"});
        if (share.size() == 2) {
            const auto count = int((share[0] - 1) / share[1] + 1);
            least = std::min(least.value_or(count), count);
        }
    }
    return least;
}

std::optional<std::size_t> Cgroups::memoryBytes() const
{
    std::optional<std::size_t> least;
    for (const Folder& folder : cgroupFolders(*this, "memory")) {
        for (const std::size_t bytes : limitsIn(folder, {"memory.max", "memory.limit_in_bytes"}))
            least = std::min(least.value_or(bytes), bytes);
    }
    return least;
}

int coreCount()
{
    static const int count = std::min(coresByAffinity(), Cgroups().cores().value_or(INT32_MAX));
    return count;
}

std::size_t usableMemoryBytes()
{
    static const std::size_t bytes =
        std::min(std::size_t(sysconf(_SC_PHYS_PAGES)) * std::size_t(sysconf(_SC_PAGESIZE)),
                 Cgroups().memoryBytes().value_or(SIZE_MAX));
    return bytes;
}

} // namespace pathscope
