// SPDX-License-Identifier: MIT
#include "platform/Keeper.h"

#include "base/ByteStream.h"
#include "base/Stopwatch.h"
#include "platform/Process.h"
#include "platform/ProcessTree.h"

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <random>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pathscope {

namespace {

void maskSignals(int how)
{
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(how, &signals, nullptr);
}

Keeper::Report reportOf(const Error& error)
{
    Keeper::Report report;
    error.message().copy(report.failure.data(), report.failure.size() - 1);
    return report;
}

std::string temporaryFolder()
{
    const char* const folder = std::getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

/// Each child that dies hands its own children to us, so this goes down a generation at a time.
void killOrphans()
{
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        std::vector<int> children = childrenOf(getpid());
        std::erase_if(children, [](int child) { return kill(child, SIGKILL) != 0; });
        if (children.empty())
            return;
        for (const int child : children)
            waitpid(child, nullptr, 0);
    }
}

} // namespace

Keeper::Keeper()
{
    maskSignals(SIG_BLOCK);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fcntl(m_link.number(), F_SETFD, FD_CLOEXEC);
}

Result<std::string> Keeper::makeTemporaryFile(std::string_view suffix, std::string_view contents)
{
    std::string path = fmt::format("{}/pathscope-XXXXXX{}", temporaryFolder(), suffix);
    const Descriptor file(mkostemps(path.data(), int(suffix.size()), O_CLOEXEC));
    if (!file.isOpen())
        return inFile<std::string>(path, systemFailure());
    m_temporaryFiles.push_back(path);
    return inFile(path, file.write(contents)).map([&] { return path; });
}

void Keeper::offerScratchFolder()
{
    std::random_device random;
    std::error_code ignored;
    // Absolute, since the work may change its folder.
    const std::string path = fmt::format(
        "{}/pathscope-{:08x}{:08x}", std::filesystem::absolute(temporaryFolder(), ignored).string(),
        random(), random());
    setenv("PATHSCOPE_SCRATCH", path.c_str(), 1);
    m_temporaryFiles.push_back(path);
}

void Keeper::keep(const std::function<Result<>()>& work)
{
    offerScratchFolder();
    const Stopwatch stopwatch;
    const int child = fork();
    if (child < 0)
        giveUp(systemFailure().value());
    if (child == 0) {
        // A group of its own, so that a signal to its whole group misses the keeper.
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        maskSignals(SIG_UNBLOCK);
        if (const Result<> result = work(); !result) {
            const Report report = reportOf(result.error());
            std::ignore = m_link.write(bytesOf(&report));
        }
        _exit(0);
    }
    Report report = awaitEnd(child);
    report.seconds = stopwatch.seconds();
    kill(-child, SIGKILL); // At one stroke, which a child that keeps forking cannot outrun.
    killOrphans();
    finish(report);
}

/// Reports on the child once it has ended, or has been killed because the link closed.
Keeper::Report Keeper::awaitEnd(int child) const
{
    sigset_t childEnded;
    sigemptyset(&childEnded);
    sigaddset(&childEnded, SIGCHLD);
    const Descriptor endings(signalfd(-1, &childEnded, 0));
    std::array<pollfd, 2> sources{{{m_link.number(), POLLIN, 0}, {endings.number(), POLLIN, 0}}};
    int status = 0;
    rusage usage{};
    const auto report = [&] {
        return Report{.waitStatus = status, .peakBytes = std::uint64_t(usage.ru_maxrss) << 10};
    };
    while (TEMP_FAILURE_RETRY(poll(sources.data(), sources.size(), -1)) > 0
           && sources[0].revents == 0) {
        signalfd_siginfo ending{};
        std::ignore = endings.read(bufferOf(&ending));
        for (int ended = 0; (ended = wait4(-1, &status, WNOHANG, &usage)) > 0;) {
            if (ended == child)
                return report();
        }
    }
    kill(child, SIGKILL);
    wait4(child, &status, 0, &usage);
    return report();
}

void Keeper::giveUp(const Error& error)
{
    finish(reportOf(error));
}

void Keeper::finish(const Report& report)
{
    std::error_code ignored;
    for (const std::string& path : m_temporaryFiles)
        std::filesystem::remove_all(path, ignored);
    std::ignore = m_link.write(bytesOf(&report));
    _exit(0);
}

Result<> becomeProgram(const std::vector<std::string>& command)
{
    const std::vector<char*> arguments = nullTerminated(command);
    execvp(arguments[0], arguments.data());
    return inFile<void>(command[0], systemFailure());
}

} // namespace pathscope
