// SPDX-License-Identifier: MIT
#pragma once

#include "platform/Descriptor.h"

namespace pathscope {

/// A new file that takes another's place in one step, or leaves no trace.
class StagedFile
{
public:
    StagedFile() = default;
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    /// `destination` is absolute, and no link. A file that is there must be writable, and hands on
    /// its permissions.
    Result<> begin(const std::string& destination);
    const Descriptor& descriptor() const { return m_file; }
    /// Only this touches the destination.
    Result<> commit();

private:
    std::string m_destination;
    std::string m_name; ///< empty while it has none
    Descriptor m_file;
};

} // namespace pathscope
