// Reports three expansions, and then misbehaves in the chosen way.
#include <pathscope/sdk.hpp>

#include <csignal>
#include <cstdio>
#include <thread>
#include <unistd.h>
#include <utility>

using namespace pathscope::sdk;

class Unruly
{
public:
    static Description describe()
    {
        return {.id = "unruly",
                .name = "<b>Unruly & \"Co\"</b>",
                .parameters = {choice(
                    "how", "How",
                    "crash|throw|hang|flood|nonsense|exit|eat|fork|annotate|crash-at-column-0|"
                    "read|search-once|weigh")}};
    }

    Unruly(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_search(grid)
        , m_how(How(int(setup.value("how"))))
    {
        if (m_how == How::Weigh)
            m_hoard.emplace_back(20 << 20, 'x');
    }

    Path search(Query query, Trace trace)
    {
        for (int count = 0; count < 3; ++count)
            trace.expand(query.start, 0);
        std::puts("last words");
        if (m_how == How::Crash
            || (m_how == How::CrashAtColumnZero && m_grid.pointOf(query.start).x == 0)) {
            // The default action, even where a sanitizer has put in its own.
            std::signal(SIGSEGV, SIG_DFL);
            std::raise(SIGSEGV);
        }
        switch (m_how) {
        case How::Throw:
            throw std::runtime_error("out of ideas");
        case How::Exit:
            _exit(0);
        case How::Fork:
            if (fork() == 0)
                setsid();
            [[fallthrough]];
        case How::Hang:
            hang();
        case How::Flood:
            for (;;)
                trace.expand(query.start, 0);
        case How::Nonsense:
            trace.generate(~0U, 0xFFFFFF, NAN, -INFINITY);
            trace.expand(0xABCDEF, 0);
            return {query.start, 0xFFFFFFF0, query.goal};
        case How::Eat:
            while (m_hoard.size() < 100)
                m_hoard.emplace_back(10 << 20, 'x');
            hang();
        case How::Read:
            std::getchar();
            break;
        case How::SearchOnce:
            if (static bool hasSearched = false; std::exchange(hasSearched, true))
                throw std::runtime_error("this instance has searched before");
            break;
        case How::Weigh:
            m_hoard.emplace_back(m_grid.pointOf(query.start).x == 0 ? 60 << 20 : 0, 'x');
            trace.note(m_hoard.back()); // Or the compiler would not fill it.
            m_hoard.pop_back();
            break;
        default:
            break;
        }
        trace.note("a <note>", query.start);
        trace.paint(trace.layer("scent"), query.start, 7);
        return m_search.search(query, trace, m_grid.heuristicTo(query.goal));
    }

private:
    enum class How {
        Crash,
        Throw,
        Hang,
        Flood,
        Nonsense,
        Exit,
        Eat,
        Fork,
        Annotate,
        CrashAtColumnZero,
        Read,
        SearchOnce,
        Weigh
    };

    [[noreturn]] static void hang()
    {
        for (;;)
            std::this_thread::sleep_for(std::chrono::seconds(1));
    }

    Grid m_grid;
    BestFirst m_search;
    How m_how;
    std::vector<std::string> m_hoard;
};

PATHSCOPE_PLUGIN(Unruly)
