// SPDX-License-Identifier: MIT
#pragma once

#include "platform/Descriptor.h"

#include <optional>
#include <vector>

namespace pathscope {

/// A child that works under a Keeper, started without a shell. Destroying this ends the work and
/// all that it started, as does the death of our own process.
class Process
{
public:
    struct Options
    {
        std::vector<std::string> command;         ///< of a program that uses a Keeper
        std::vector<const Descriptor*> inherited; ///< the child's descriptors 4, 5 and so on
        std::vector<std::string> environment;     ///< NAME=VALUE, in place of any inherited NAME
    };

    struct Exit
    {
        int code = 0;
        int signal = 0;
        double seconds = 0;          ///< for which the work ran
        std::string failure;         ///< why it could not begin
        std::uint64_t peakBytes = 0; ///< resident, in its largest process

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

    /// Nothing while it runs.
    std::optional<Exit> exit();
    /// Sends SIGUSR1 to the work, which must expect it.
    void nudge() const;
    /// Returns once nothing of it is left.
    void kill();
    /// Counts every process of the work.
    bool holdsMoreThan(std::size_t bytes) const;

private:
    int m_id = 0;
    std::optional<Exit> m_exit;
    Descriptor m_input;
    Descriptor m_output;
    Descriptor m_errors;
    Descriptor m_link;
};

/// The texts as exec() takes them. They must outlive the result.
std::vector<char*> nullTerminated(const std::vector<std::string>& texts);

} // namespace pathscope
