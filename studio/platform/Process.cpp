// SPDX-License-Identifier: MIT
#include "platform/Process.h"

#include "base/ByteStream.h"
#include "platform/Keeper.h"
#include "platform/ProcessTree.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pathscope {

namespace {

struct Channel
{
    Descriptor ours;
    Descriptor theirs;
};

Result<Channel> makePipe()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return systemFailure();
    return Channel{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Unlike a pipe, a socket can be written to without risking SIGPIPE.
Result<Channel> makeSocket()
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return systemFailure();
    return Channel{Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<std::string> environmentWith(const std::vector<std::string>& ours)
{
    std::vector<std::string> all = ours;
    const auto nameOf = [](std::string_view entry) { return entry.substr(0, entry.find('=')); };
    for (char** entry = environ; *entry; ++entry) {
        if (std::ranges::count(ours, nameOf(*entry), nameOf) == 0)
            all.emplace_back(*entry);
    }
    return all;
}

bool drain(Descriptor& pipe, std::string& into)
{
    std::array<char, 1 << 16> buffer; // NOLINT(*-member-init): filled by read()
    const ssize_t count = TEMP_FAILURE_RETRY(read(pipe.number(), buffer.data(), buffer.size()));
    if (count <= 0) {
        pipe = {};
        return false;
    }
    into.append(buffer.data(), count);
    return true;
}

} // namespace

std::vector<char*> nullTerminated(const std::vector<std::string>& texts)
{
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(),
                           [](const std::string& text) { return const_cast<char*>(text.c_str()); });
    return pointers;
}

std::string Process::Exit::signalName() const
{
    const char* const name = sigabbrev_np(signal);
    return name ? fmt::format("SIG{} ({})", name, sigdescr_np(signal)) : std::to_string(signal);
}

Result<> Process::start(const Options& options)
{
    auto input = makeSocket();
    auto output = makePipe();
    auto errors = makePipe();
    auto link = makeSocket();
    if (!input || !output || !errors || !link)
        return systemFailure();

    std::vector<const Descriptor*> given{&input->theirs, &output->theirs, &errors->theirs,
                                         &link->theirs};
    given.insert(given.end(), options.inherited.begin(), options.inherited.end());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // Copies with high numbers, so that placing one descriptor never overwrites another.
    std::vector<Descriptor> copies;
    for (const Descriptor* descriptor : given) {
        copies.emplace_back(fcntl(descriptor->number(), F_DUPFD_CLOEXEC, int(given.size())));
        posix_spawn_file_actions_adddup2(&actions, copies.back().number(), int(copies.size()) - 1);
    }

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t everySignal;
    sigfillset(&everySignal);
    posix_spawnattr_setsigdefault(&attributes, &everySignal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    const std::vector<char*> arguments = nullTerminated(options.command);
    const std::vector<std::string> environment = environmentWith(options.environment);
    const int error = posix_spawn(&m_id, arguments[0], &actions, &attributes, arguments.data(),
                                  nullTerminated(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        m_id = 0;
        errno = error;
        return systemFailure();
    }
    m_input = std::move(input->ours);
    m_output = std::move(output->ours);
    m_errors = std::move(errors->ours);
    m_link = std::move(link->ours);
    return {};
}

bool Process::receive(std::string& output, std::string& errors, int milliseconds)
{
    std::array<pollfd, 3> pipes{{{m_output.number(), POLLIN, 0},
                                 {m_errors.number(), POLLIN, 0},
                                 {m_link.number(), POLLIN, 0}}};
    if (poll(pipes.data(), pipes.size(), milliseconds) <= 0)
        return false;
    const bool hadOutput = pipes[0].revents != 0 && drain(m_output, output);
    const bool hadErrors = pipes[1].revents != 0 && drain(m_errors, errors);
    return hadOutput || hadErrors;
}

std::size_t Process::send(std::string_view bytes, int milliseconds)
{
    const ssize_t count =
        ::send(m_input.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count > 0)
        return count;
    pollfd socket{m_input.number(), POLLOUT, 0};
    poll(&socket, 1, milliseconds);
    return 0;
}

std::optional<Process::Exit> Process::exit()
{
    if (pollfd link{m_link.number(), POLLIN, 0}; !m_exit && poll(&link, 1, 0) > 0)
        kill(); // It has ended, so this only collects the report.
    return m_exit;
}

void Process::nudge() const
{
    for (const int child : m_id == 0 ? std::vector<int>() : childrenOf(m_id))
        ::kill(child, SIGUSR1);
}

void Process::kill()
{
    if (m_id == 0)
        return;
    shutdown(m_link.number(), SHUT_WR);
    ::kill(m_id, SIGCONT); // A stopped keeper would never finish.
    int keeperStatus = 0;
    TEMP_FAILURE_RETRY(waitpid(m_id, &keeperStatus, 0));
    m_id = 0;
    Keeper::Report report;
    if (recv(m_link.number(), &report, sizeof report, MSG_DONTWAIT) != sizeof report)
        report = {keeperStatus};
    report.failure.back() = 0;
    const int status = report.waitStatus;
    m_exit = Exit{WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                  WIFSIGNALED(status) ? WTERMSIG(status) : 0, report.seconds, report.failure.data(),
                  report.peakBytes};
}

bool Process::holdsMoreThan(std::size_t bytes) const
{
    return m_id != 0 && descendantsHoldMoreThan(m_id, bytes);
}

} // namespace pathscope
