// SPDX-License-Identifier: MIT
#include "platform/System.h"

#include "base/Strings.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

namespace pathscope {

std::string executablePath()
{
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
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
    using Clock = std::chrono::steady_clock;
    static constexpr auto never = Clock::time_point::max();
    static std::atomic<Clock::time_point> patientUntil = never;
    static Task interrupted;
    interrupted = task;
    struct sigaction action{};
    action.sa_handler = [](int signal) {
        interrupted.cancel();
        // `timeout` signals its child and then the whole group, so one request arrives twice.
        const auto now = Clock::now();
        auto until = never;
        if (!patientUntil.compare_exchange_strong(until, now + std::chrono::seconds(1))
            && now > until) {
            std::signal(signal, SIG_DFL);
            std::raise(signal);
        }
    };
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
}

void surviveFailedWrites()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

Descriptor takeStandardInput()
{
    Descriptor input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
    if (const auto nothing = Descriptor::openForReading("/dev/null"))
        dup2(nothing->number(), STDIN_FILENO);
    return input;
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

void allowStackOf(std::size_t bytes)
{
    if (rlimit limit{}; getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < bytes) {
        limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
        setrlimit(RLIMIT_STACK, &limit);
    }
}

Result<> runWithStack(std::size_t stackBytes, std::function<void()> work)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackBytes);
    const auto run = [](void* argument) -> void* {
        (*static_cast<decltype(work)*>(argument))();
        return nullptr;
    };
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, run, &work);
    pthread_attr_destroy(&attributes);
    errno = error != 0 ? error : pthread_join(thread, nullptr);
    return errno == 0 ? Result<>() : systemFailure();
}

} // namespace pathscope
