#pragma once

#include "document/Recovery.h"
#include "document/Scheduler.h"
#include "support/Support.h"

namespace pathscope::testing {

/// An algorithm that exists only for the fake solver, which expands the start `length` times.
inline Algorithm fakeAlgorithm(const std::string& id, double length = 3)
{
    return {.id = id,
            .name = id,
            .features = PATHSCOPE_ALL_FEATURES,
            .parameters = {{.id = "length", .defaultValue = 3, .maximum = 1e9}},
            .values = {length},
            .path = "/nowhere/" + id + ".so",
            .hash = "first build"};
}

/// A document with all that works on it, but no window, no runner and no plugins.
class Desk
{
public:
    /// What the fake solver shares with the test.
    struct Solving
    {
        std::atomic<int> count = 0;
        std::atomic<bool> hangs = false;
        std::atomic<bool> exhaustsMemory = false;
    };

    explicit Desk(const std::vector<Algorithm>& installed = {fakeAlgorithm("astar"),
                                                             fakeAlgorithm("other")})
    {
        QObject::connect(&activities, &Activities::failed, &document,
                         [this](const QString& message) { complaints << message; });
        document.reset({{Map(6, 4), {}, Point{0, 0}, Point{5, 3}}});
        runs.install(installed);
        settle();
    }

    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() = default;

    void settle()
    {
        const auto isQuiet = [this] {
            return activities.all().empty() && !saver.isBusy()
                   && std::ranges::none_of(runs.all(), &Track::isRunning);
        };
        if (!QTest::qWaitFor(isQuiet, 60'000))
            qFatal("the document never settled");
    }

    void drawWall(Point cell)
    {
        document.edit("wall",
                      [cell](Problem& problem) { problem.map.tiles.set(cell, Tile::Wall); });
    }

    /// Without waiting for its events.
    void open(const OpenedSource& file)
    {
        loader.show(file);
        saver.setFile(file.source.path, file.source.stamp);
    }

    void open(const QString& path)
    {
        open(must(openSource(path, {}, {})));
        settle();
    }

    void saveAs(const QString& path)
    {
        saver.saveAs(path, false, {});
        settle();
    }

    Saver::Ending save()
    {
        auto ending = Saver::Ending::Abandoned;
        saver.save([&](Saver::Ending how) { ending = how; });
        settle();
        return ending;
    }

    /// Such as "*astar+ other (length=5)- astar+kept@2": active, shown or not, and bookmarks.
    QString lineup() const
    {
        QStringList words;
        for (const Track* track : runs.all()) {
            words << (track == &runs.active() ? "*" : "") + track->name()
                         + (track->isShown() ? '+' : '-') + (track->isLive() ? "" : "kept");
            for (const Bookmark& bookmark : track->bookmarks())
                words.last() += QString("@%1").arg(bookmark.iteration);
        }
        return words.join(' ');
    }

    RunId idAt(std::size_t row) const { return runs.all().at(row)->id(); }

    std::shared_ptr<Solving> solving = std::make_shared<Solving>();
    QStringList complaints;
    Activities activities;
    Document document{activities};
    RunList& runs = document.runs();
    Scheduler scheduler{document, std::bind_front(solve, solving)};
    Loader loader{document, activities};
    Saver saver{document, loader, activities};

private:
    static void solve(const std::shared_ptr<Solving>& solving, const Algorithm& algorithm, Run& run,
                      const Task& task)
    {
        ++solving->count;
        const Cell start = run.problem().map.geometry().cellAt(run.problem().start.value());
        must(run.log().append(
            std::vector(std::size_t(algorithm.values[0]), Event(EventKind::Expand, start))));
        if (solving->exhaustsMemory)
            throw std::bad_alloc();
        while (solving->hangs && !task.isCancelled())
            QThread::msleep(1);
        run.finish({.status = task.isCancelled() ? Status::Stopped : Status::NoPath});
    }
};

} // namespace pathscope::testing
