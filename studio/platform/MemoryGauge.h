// SPDX-License-Identifier: MIT
#pragma once

#include "platform/Descriptor.h"

namespace pathscope {

/// The resident memory of this process. The system keeps the count, so it slows nothing down, and
/// it covers the stack and every allocator. Where the system does not tell, each figure is 0.
class MemoryGauge
{
public:
    MemoryGauge();

    std::uint64_t presentBytes() const { return read("VmRSS:"); }
    /// The most since resetPeak().
    std::uint64_t peakBytes() const { return read("VmHWM:"); }
    void resetPeak() const;

private:
    std::uint64_t read(std::string_view key) const;

    Descriptor m_status;
    Descriptor m_reset;
};

} // namespace pathscope
