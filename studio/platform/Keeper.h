// SPDX-License-Identifier: MIT
// The far end of a Process. A keeper does the work in a child, and inherits every orphan below
// it, so that none escapes by setsid() or by forking twice. It runs none of the child's code, so
// it lives to clear up after a crash of the child, and after the death of the studio.
#pragma once

#include "platform/Descriptor.h"

#include <array>
#include <functional>

namespace pathscope {

class Keeper
{
public:
    /// A socket to the Process. Its closing, for whatever reason, ends the work.
    static constexpr int linkDescriptor = 3;

    /// What is sent through the link, once nothing of the work is left.
    struct Report
    {
        int waitStatus = 0;
        double seconds = 0;
        std::uint64_t peakBytes = 0;
        std::array<char, 512> failure{}; ///< why the work could not begin
    };

    /// Blocks every signal. The process must have one thread.
    Keeper();

    /// Makes a file in TMPDIR that lasts as long as the work, and returns its path.
    Result<std::string> makeTemporaryFile(std::string_view suffix, std::string_view contents);

    /// Calls `work` in a child, which ends when it returns. Then ends this process.
    [[noreturn]] void keep(const std::function<Result<>()>& work);
    /// Reports that the work cannot begin, and ends this process.
    [[noreturn]] void giveUp(const Error& error);

private:
    /// Names a folder in PATHSCOPE_SCRATCH, which the work may make, and which ends with it.
    void offerScratchFolder();
    [[noreturn]] void finish(const Report& report);
    Report awaitEnd(int child) const;

    Descriptor m_link{linkDescriptor};
    std::vector<std::string> m_temporaryFiles;
};

/// Replaces this process with a program, which is looked for on the PATH. Returns only to fail.
Result<> becomeProgram(const std::vector<std::string>& command);

} // namespace pathscope
