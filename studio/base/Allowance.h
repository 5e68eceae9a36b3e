// SPDX-License-Identifier: MIT
// How much of the machine this process may use, which a container or a batch system may limit.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace pathscope {

/// The cores that CPU affinity and cgroups allow, as they were when first asked.
int coreCount();
/// The machine's memory, or less if a cgroup says so.
std::size_t usableMemoryBytes();

/// The tightest limits of a process's cgroups, of version 1 or 2, and of all their parents.
struct Cgroups
{
    std::filesystem::path membership = "/proc/self/cgroup";
    std::filesystem::path mountPoint = "/sys/fs/cgroup";

    /// A quota of part of a core counts as a whole one.
    std::optional<int> cores() const;
    std::optional<std::size_t> memoryBytes() const;
};

} // namespace pathscope
