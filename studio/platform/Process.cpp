// SPDX-License-Identifier: MIT
#include "platform/Process.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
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

void appendPointers(std::vector<char*>& pointers, const std::vector<std::string>& texts)
{
    for (const std::string& text : texts)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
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
    if (!input || !output || !errors)
        return systemFailure();

    std::vector<const Descriptor*> given{&input->theirs, &output->theirs, &errors->theirs};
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

    std::vector<char*> arguments;
    appendPointers(arguments, options.command);
    std::vector<char*> environment;
    for (char** entry = environ; *entry; ++entry)
        environment.push_back(*entry);
    appendPointers(environment, options.environment);

    const int error = posix_spawnp(&m_id, arguments[0], &actions, &attributes, arguments.data(),
                                   environment.data());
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
    return {};
}

bool Process::receive(std::string& output, std::string& errors, int milliseconds)
{
    std::array<pollfd, 2> pipes{{{m_output.number(), POLLIN, 0}, {m_errors.number(), POLLIN, 0}}};
    // With both pipes closed the end is near, and nothing else would wake us for it.
    const bool isEnding = !m_output.isOpen() && !m_errors.isOpen();
    if (poll(pipes.data(), pipes.size(), isEnding ? std::min(milliseconds, 1) : milliseconds) <= 0)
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
    // The child stays unreaped, so that its id still names its group in kill().
    siginfo_t info{};
    if (!m_exit && m_id != 0 && waitid(P_PID, m_id, &info, WEXITED | WNOHANG | WNOWAIT) == 0
        && info.si_pid != 0)
        m_exit = info.si_code == CLD_EXITED ? Exit{info.si_status, 0} : Exit{0, info.si_status};
    return m_exit;
}

void Process::kill()
{
    if (m_id == 0)
        return;
    if (!exit())
        m_exit = Exit{0, SIGKILL};
    ::kill(-m_id, SIGKILL);
    ::kill(m_id, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(m_id, nullptr, 0));
    m_id = 0;
}

std::size_t Process::residentBytes() const
{
    std::size_t total = 0;
    std::size_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", m_id)) >> total >> resident;
    return resident * std::size_t(sysconf(_SC_PAGESIZE));
}

} // namespace pathscope
