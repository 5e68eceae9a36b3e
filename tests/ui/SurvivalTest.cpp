#include "base/Strings.h"
#include "formats/Maze.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/WindowDriver.h"

#include <QDoubleSpinBox>

#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// What a user would call their work.
struct Work
{
    struct Run
    {
        std::string algorithm;
        bool isShown = true;
        std::set<std::uint64_t> bookmarks;
        std::optional<std::pair<std::string, Position>> kept; ///< its map and number of events

        friend bool operator==(const Run&, const Run&) = default;
    };

    std::string maze;
    std::vector<Run> runs;

    friend bool operator==(const Work&, const Work&) = default;
};

Work::Run runOf(const SavedRun& saved)
{
    Work::Run run{.isShown = saved.isShown};
    run.algorithm = saved.recipe ? saved.recipe->id + joined(saved.recipe->settings)
                                 : saved.run->info().algorithm;
    for (const Bookmark& bookmark : saved.bookmarks)
        run.bookmarks.insert(bookmark.iteration);
    if (!saved.recipe)
        run.kept = {mazeText(saved.run->problem()), saved.run->log().size()};
    return run;
}

Work workOf(const Project& project)
{
    Work work{mazeText(project.problem)};
    std::ranges::transform(project.wholeList(), std::back_inserter(work.runs), runOf);
    return work;
}

/// Works the window at random, beside a model that knows only a list of states, a place in it, and
/// what was last saved. The first run stays live and on show, and the list holds at most four, so
/// that the model needs no rules for panes.
class Session
{
public:
    explicit Session(Random& random)
        : m_random(random)
    {
        // Long enough to be still loading when it is cancelled.
        const auto longRun = std::make_shared<Run>(mazeOf("^.$"), RunInfo{.algorithm = "long"});
        must(longRun->log().append(std::vector(1'000'000, Event(EventKind::Note, 0))));
        longRun->finish({.status = Status::Stopped});
        Project project{mazeOf("^......\n.......\n.......\n......$")};
        project.add({.recipe = Recipe{.id = "astar"}});
        project.add({.run = longRun, .isShown = false});
        must(saveData(project, m_path.toStdString()));
        m_history = {m_saved = workOf(project)};
        m_driver.open({m_path});
        m_driver.press(Qt::Key_B);
    }

    void step()
    {
        using Step = void (Session::*)();
        static constexpr Step steps[] = {&Session::draw,
                                         &Session::draw,
                                         &Session::compare,
                                         &Session::tune,
                                         &Session::keep,
                                         &Session::tick,
                                         &Session::bookmark,
                                         &Session::remove,
                                         &Session::undo,
                                         &Session::redo,
                                         &Session::save,
                                         &Session::reopen,
                                         &Session::editDuringASave,
                                         &Session::cancelLoadAndSave};
        (this->*steps[m_random.below(std::size(steps))])();
        m_driver.settle();
        QVERIFY(workOf(m_driver.document().project()) == now());
        QCOMPARE(m_driver.window().isWindowModified(), m_savedPlace != m_place);
        QVERIFY(workOf(must(openWholeFile(m_path.toStdString()))) == m_saved);
        for (const Track* shown : m_driver.document().runs().shown())
            QVERIFY(!shown->isLive() || mazeText(shown->run()->problem()) == now().maze);
    }

private:
    const Work& now() const { return m_history[m_place]; }
    int anyRow() { return m_random.below(now().runs.size()); }

    void expect(const std::function<void(Work&)>& change)
    {
        Work next = now();
        change(next);
        if (next == now())
            return;
        m_history.resize(++m_place);
        m_history.push_back(next);
        if (m_savedPlace >= m_place)
            m_savedPlace.reset();
    }

    void draw()
    {
        const Point cell{m_random.below(7), 1 + m_random.below(2)};
        m_driver.drag({cell});
        expect([&](Work& work) { work.maze[cell.y * 8 + cell.x] = '#'; });
    }

    void compare()
    {
        if (now().runs.size() == 4)
            return;
        m_driver.trigger("compare.with.dijkstra");
        expect([](Work& work) { work.runs.push_back({"dijkstra"}); });
    }

    void tune()
    {
        const int weight = 2 + m_random.below(3);
        m_driver.clickRow("runs.table", 0);
        m_driver.find<QDoubleSpinBox>("parameter.weight").setValue(weight);
        expect([&](Work& work) { work.runs[0].algorithm = fmt::format("astarweight={}", weight); });
    }

    void keep()
    {
        if (now().runs.size() == 4)
            return;
        m_driver.clickRow("runs.table", 0);
        const RunPointer run = m_driver.track().run();
        m_driver.press(Qt::Key_K, Qt::ControlModifier);
        expect([&](Work& work) {
            work.runs.push_back({run->info().algorithm, true, work.runs[0].bookmarks,
                                 std::pair(work.maze, run->log().size())});
        });
    }

    void tick()
    {
        if (const int row = anyRow(); row > 1) {
            m_driver.tickRow("runs.table", row);
            expect([&](Work& work) { work.runs[row].isShown = !work.runs[row].isShown; });
        }
    }

    void bookmark()
    {
        m_driver.clickRow("runs.table", 0);
        const std::uint64_t iteration = m_random.below(3);
        m_driver.studio().playback.seekTo(iteration);
        m_driver.press(Qt::Key_B, Qt::ControlModifier);
        expect([&](Work& work) {
            if (work.runs[0].bookmarks.erase(iteration) == 0)
                work.runs[0].bookmarks.insert(iteration);
        });
    }

    void remove()
    {
        if (const int row = anyRow(); row > 1 && now().runs[row].isShown) {
            m_driver.clickRow("runs.table", row);
            m_driver.trigger("compare.remove");
            expect([&](Work& work) { work.runs.erase(work.runs.begin() + row); });
        }
    }

    void undo()
    {
        m_driver.press(Qt::Key_Z, Qt::ControlModifier);
        m_place -= std::size_t(m_place > 0);
    }

    void redo()
    {
        m_driver.press(Qt::Key_Y, Qt::ControlModifier);
        m_place += std::size_t(m_place + 1 < m_history.size());
    }

    void save()
    {
        m_driver.action("file.save").trigger();
        m_saved = now();
        m_savedPlace = m_place;
    }

    void editDuringASave()
    {
        save();
        const Point cell{m_random.below(6), 3};
        QTest::mouseClick(&m_driver.canvas(), Qt::LeftButton, {}, m_driver.pixelOf(cell));
        expect([&](Work& work) { work.maze[cell.y * 8 + cell.x] = '#'; });
        if (m_random.chance(0.5))
            save();
    }

    void reopen()
    {
        const std::uint64_t playhead = m_random.below(2);
        const bool saves = m_savedPlace != m_place && m_random.chance(0.5);
        m_driver.studio().playback.seekTo(playhead);
        if (m_savedPlace != m_place)
            m_driver.answerQuestion(saves ? "Save" : "Discard");
        m_saved = saves ? now() : m_saved;
        m_driver.open({m_path});
        m_history = {m_saved};
        m_savedPlace = m_place = 0;
        QVERIFY(!saves || m_driver.studio().playback.iteration() == playhead);
    }

    void cancelLoadAndSave()
    {
        Activities& activities = m_driver.studio().activities;
        const auto cancelling = QObject::connect(&activities, &Activities::changed, [&] {
            if (!activities.all().empty() && activities.all().back().title.startsWith("Reading"))
                activities.all().back().task.cancel();
        });
        m_savedPlace != m_place ? m_driver.answerQuestion("Discard") : void();
        m_driver.open({m_path});
        QObject::disconnect(cancelling);
        m_history = {m_saved};
        m_savedPlace = m_place = 0;
        save();
    }

    Random& m_random;
    WindowDriver m_driver;
    QString m_path = scratch("work.pathscope");
    std::vector<Work> m_history;
    std::size_t m_place = 0;
    std::optional<std::size_t> m_savedPlace = 0;
    Work m_saved;
};

} // namespace

class SurvivalTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void workSurvivesRandomEditsSavesAndReopenings()
    {
        forSeeds(4, [](Random& random) {
            Session session(random);
            for (int step = 0; step < 30 && !QTest::currentTestFailed(); ++step)
                session.step();
        });
    }
};

QTEST_MAIN(SurvivalTest)
#include "SurvivalTest.moc"
