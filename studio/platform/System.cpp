// SPDX-License-Identifier: MIT
#include "platform/System.h"

#include "base/Strings.h"

#include <csignal>
#include <cstdio>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

namespace pathscope {

std::string executablePath()
{
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::size_t physicalMemoryBytes()
{
    return std::size_t(sysconf(_SC_PHYS_PAGES)) * std::size_t(sysconf(_SC_PAGESIZE));
}

std::string processorName()
{
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("model name"))
            return std::string(trimmed(line.substr(line.find(':') + 1)));
    }
    return {};
}

bool hasDisplay()
{
    return std::getenv("DISPLAY") || std::getenv("WAYLAND_DISPLAY")
           || std::getenv("QT_QPA_PLATFORM");
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

std::string pathOfDescriptor(int number)
{
    return fmt::format("/proc/self/fd/{}", number);
}

Result<void*> loadSymbol(const std::string& library, const char* symbol)
{
    void* const handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        std::string_view cause = dlerror();
        if (cause.starts_with(library + ": "))
            cause.remove_prefix(library.size() + 2);
        return fail(std::string(cause));
    }
    if (void* const address = dlsym(handle, symbol))
        return address;
    return fail(Text::tr("it does not export {0}()", symbol));
}

void cancelOnInterrupt(const Task& task)
{
    static Task interrupted;
    interrupted = task;
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted.cancel(); };
    action.sa_flags = int(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
}

void surviveFailedWrites()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

Descriptor takeStandardOutput()
{
    Descriptor output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    return output;
}

void volunteerForOutOfMemoryKill()
{
    std::ofstream("/proc/self/oom_score_adj") << 1000;
}

Result<> startThread(std::size_t stackBytes, std::function<void()> work)
{
    using Work = std::function<void()>;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackBytes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    auto owned = std::make_unique<Work>(std::move(work));
    const auto run = [](void* argument) -> void* {
        (*std::unique_ptr<Work>(static_cast<Work*>(argument)))();
        return nullptr;
    };
    pthread_t thread{};
    errno = pthread_create(&thread, &attributes, run, owned.get());
    if (errno != 0)
        return systemFailure();
    std::ignore = owned.release();
    pthread_attr_destroy(&attributes);
    return {};
}

void dieWith(const Descriptor& link)
{
    pollfd hangUp{link.number(), POLLRDHUP, 0};
    TEMP_FAILURE_RETRY(poll(&hangUp, 1, -1));
    kill(-getpid(), SIGKILL);
    _exit(1);
}

} // namespace pathscope
