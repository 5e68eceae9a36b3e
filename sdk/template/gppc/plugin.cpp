// An entry of the Grid-based Path Planning Competition's classic track, as a plugin.
#include "pathscope_bridge.h"

#include <chrono>
#include <filesystem>
#include <pathscope/abi/needs.h>
#include <pathscope/plugin.hpp>

using namespace pathscope::sdk;
namespace entry = pathscope_gppc;
namespace fs = std::filesystem;

/// A new working folder, with the index_data that the competition's has. Pathscope removes it when
/// the process ends, however that happens.
class WorkingFolder
{
public:
    WorkingFolder()
    {
        std::error_code error;
        if (!fs::create_directory(m_path, error))
            throw std::runtime_error("cannot make " + m_path.string() + " for the index: "
                                     + (error ? error.message() : "it exists"));
        fs::permissions(m_path, fs::perms::owner_all);
        fs::current_path(m_path);
        fs::create_directory("index_data");
    }

    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;

    ~WorkingFolder()
    {
        std::error_code ignored;
        fs::remove_all(m_path, ignored);
    }

    /// Of every file, since an index may be several.
    double bytes() const
    {
        double total = 0;
        for (const fs::directory_entry& file : fs::recursive_directory_iterator(m_path))
            total += file.is_regular_file() ? double(file.file_size()) : 0;
        return total;
    }

private:
    static fs::path choosePath()
    {
        if (const char* const offered = std::getenv("PATHSCOPE_SCRATCH"))
            return offered;
        // In a debugger, none is offered.
        const auto now = std::chrono::system_clock::now().time_since_epoch().count();
        return fs::absolute(fs::temp_directory_path()) / ("pathscope-" + std::to_string(now));
    }

    fs::path m_path = choosePath();
};

class Rival
{
public:
    static Description describe()
    {
        return {.id = "my-search",
                .name = entry::name(),
                .summary = "An entry of the Grid-based Path Planning Competition.",
                .features = unsigned(PATHSCOPE_DIAGONALS) | PATHSCOPE_NEEDS_DIAGONALS,
                .traits = PATHSCOPE_JUMPS,
                .parameters = {toggle("optimal", "Claims to be optimal")}};
    }

    Rival(const Grid& grid, Setup& setup)
        : m_grid(grid)
    {
        if (setup.value("optimal") != 0)
            setup.traits |= PATHSCOPE_OPTIMAL;
        entry::setMap(openCells().data(), grid.width(), grid.height(), "index_data/entry-map");
        measureTime("preprocess_seconds", entry::preprocess);
        Trace::measure("index_bytes").set(m_folder.bytes());
        measureTime("load_seconds", entry::prepareForSearch);
    }

    Path search(Query query, Trace /*trace*/) const
    {
        // The competition asks for an empty path here, which to Pathscope means that there is none.
        if (query.start == query.goal)
            return {query.start};
        const Point start = m_grid.pointOf(query.start);
        const Point goal = m_grid.pointOf(query.goal);
        Path path(entry::search(start.x, start.y, goal.x, goal.y));
        entry::copyPath(path.data());
        // Some entries repeat a point, and some give the start alone when there is no path.
        path.erase(std::unique(path.begin(), path.end()), path.end());
        if (path.size() == 1 && path.front() == query.start)
            path.clear();
        return path;
    }

private:
    std::string openCells() const
    {
        std::string isOpen;
        for (int y = 0; y < m_grid.height(); ++y) {
            for (int x = 0; x < m_grid.width(); ++x) {
                // A cell that is walled in has no moves, but unlike a wall it sees itself.
                const Cell cell = m_grid.cellAt({x, y});
                isOpen += char(m_grid.moves(cell) != 0 || m_grid.lineOfSight(cell, cell));
            }
        }
        return isOpen;
    }

    static void measureTime(const char* name, void (*work)())
    {
        const auto begun = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
        Trace::measure(name).set(taken.count());
    }

    Grid m_grid;
    WorkingFolder m_folder;
};

PATHSCOPE_PLUGIN(Rival)
