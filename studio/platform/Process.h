// SPDX-License-Identifier: MIT
#pragma once

#include "platform/Descriptor.h"

#include <optional>
#include <vector>

namespace pathscope {

/// A child in a process group of its own, started without a shell. No call blocks for longer
/// than it is told to. Destroying it kills the whole group.
class Process
{
public:
    struct Options
    {
        std::vector<std::string> command;
        std::vector<const Descriptor*> inherited; ///< the child's descriptors 3, 4 and so on
        std::vector<std::string> environment;     ///< NAME=VALUE, unless the user has set NAME
    };

    struct Exit
    {
        int code = 0;
        int signal = 0;

        /// Such as "SIGSEGV (Segmentation fault)".
        std::string signalName() const;
    };

    Process() = default;
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { kill(); }

    Result<> start(const Options& options);

    /// Waits for output or the child's end, and appends what it wrote. True if there was any.
    bool receive(std::string& output, std::string& errors, int milliseconds);
    /// Gives the child as much as it takes within the time, and returns how much that was.
    std::size_t send(std::string_view bytes, int milliseconds);
    void closeInput() { m_input = {}; }

    /// Nothing while it runs.
    std::optional<Exit> exit();
    void kill();
    std::size_t residentBytes() const;

private:
    int m_id = 0;
    std::optional<Exit> m_exit;
    Descriptor m_input;
    Descriptor m_output;
    Descriptor m_errors;
};

} // namespace pathscope
