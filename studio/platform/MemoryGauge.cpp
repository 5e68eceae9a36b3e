// SPDX-License-Identifier: MIT
#include "platform/MemoryGauge.h"

#include <array>
#include <fcntl.h>
#include <unistd.h>

namespace pathscope {

MemoryGauge::MemoryGauge()
    : m_status(open("/proc/self/status", O_RDONLY | O_CLOEXEC))
    , m_reset(open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC))
{}

void MemoryGauge::resetPeak() const
{
    std::ignore = m_reset.write("5"); // See proc_pid_clear_refs(5).
}

std::uint64_t MemoryGauge::read(std::string_view key) const
{
    std::array<char, 8192> text{};
    if (pread(m_status.number(), text.data(), text.size() - 1, 0) <= 0)
        return 0;
    const std::size_t place = std::string_view(text.data()).find(key);
    return place == std::string_view::npos
               ? 0
               : std::strtoull(&text[place + key.size()], nullptr, 10) << 10;
}

} // namespace pathscope
