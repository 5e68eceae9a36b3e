#include "analysis/Checks.h"
#include "analysis/TreeQueries.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "trace/SearchState.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString seed(const QString& name)
{
    return sourcePath("tests/fuzz/seeds/posthoc/" + name + ".trace.yaml");
}

RunPointer runIn(const QString& path, const OpenOptions& options = {})
{
    return must(openWholeFile(path.toStdString(), options)).runs.at(0).run;
}

QString traceOf(const QByteArrayList& events)
{
    return writeScratch("made.trace.yaml", "events:\n- {" + events.join("}\n- {") + "}\n");
}

QString saved(const RunPointer& run, const QString& name)
{
    must(saveData({run->problem(), {{run}}}, scratch(name).toStdString()));
    return scratch(name);
}

QJsonArray eventsIn(const QString& path)
{
    return QJsonDocument::fromJson(contentsOf(path))["events"].toArray();
}

/// The events of a trace that has been through a project, YAML and JSON.
QJsonArray afterRoundTrip(const QString& path)
{
    const RunPointer project = runIn(saved(runIn(path), "trip.pathscope"));
    return eventsIn(saved(runIn(saved(project, "trip.trace.yaml")), "trip.trace.json"));
}

/// The first field of `before` that `after` lacks or has changed, or nothing. Costs are floats.
QString firstLoss(const QJsonArray& before, const QJsonArray& after)
{
    if (before.size() != after.size())
        return "the count";
    for (qsizetype index = 0; index < before.size(); ++index) {
        const QJsonObject event = before[index].toObject();
        for (const QString& key : event.keys()) {
            const QJsonValue kept = after[index][key];
            const double value = event[key].toDouble();
            const bool isNear =
                (key == "g" || key == "f") && std::abs(kept.toDouble(-1) - value) <= 3e-7 * value;
            // To Posthoc, 7 and "7" are one id.
            const bool isSameId = (key == "id" || key == "pId")
                                  && (kept.toVariant().toString() == event[key].toString("?")
                                      || event[key] == "null");
            if (kept != event[key] && !isNear && !isSameId && !event[key].isNull())
                return QString("%1 of event %2").arg(key).arg(index);
        }
    }
    return {};
}

std::uint64_t countOf(const RunPointer& run, KindSet set)
{
    return run->log().countsBefore(run->log().size()).of(set);
}

bool hasNote(const RunPointer& run, std::string_view words)
{
    return std::ranges::any_of(run->outcome()->notices, [&](const std::string& note) {
        return note.find(words) != std::string::npos;
    });
}

QJsonArray randomTree(Random& random)
{
    const QJsonArray values{1.0 / 3,
                            "12",
                            "true",
                            "[1]",
                            "",
                            true,
                            QJsonArray{1, "a"},
                            "a: \"b\" #\n\u00e9",
                            QJsonObject{{"k", QJsonArray()}}};
    const QStringList types{"generating", "updating", "expanding", "Open", "closing", "no"};
    const double scale = std::pow(10.0, random.below(30) - 10);
    const bool hasPlaces = random.chance(0.7);
    QJsonArray events;
    for (int index = 0; index < 40; ++index) {
        const int node = random.below(std::min(index + 1, 12));
        QJsonObject event{{"type", types[random.below(6)]},
                          {"id", node % 2 == 0 ? QJsonValue(node) : QString("0%1").arg(node)},
                          {"g", random.below(1000) / 7.0},
                          {"f", random.below(1000) / 7.0 + 200}};
        if (hasPlaces) {
            event["x"] = (node - 3.1) * scale;
            event["y"] = node * node / 7.0 * scale;
        }
        if (random.chance(0.8))
            event["pId"] = 2 * random.below(7);
        for (const char* name : {"label", "key", "Cost so far"}) {
            if (random.chance(0.5))
                event[name] = values[random.below(int(values.size()))];
        }
        events << event;
    }
    return events;
}

} // namespace

class GraphTracesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void roadsAreScaledAndKeepTheirShape()
    {
        const RunPointer run = runIn(seed("roads"), {.map = mazeOf("^.\n.$")});
        QVERIFY(run->lacksMap() && hasNote(run, "scaled") && hasNote(run, "map is not used"));
        const Route route = run->outcome()->route.value();
        QCOMPARE(route.cost, 0.75);
        QCOMPARE(route.points.size(), 3U);
        const RealPoint across = route.points[2] - route.points[0];
        QVERIFY(std::abs(across.x / across.y - -55740 / 15489.875) < 1e-9);
        QCOMPARE(countOf(run, kinds::backward), 2U);
        QCOMPARE(must(checkRun(*run)).total, 0U);
    }

    void aMeshLiesOnItsMapAndShowsEachIntervalInItsTurn()
    {
        Problem open{Map(12, 9)};
        const RunPointer run = runIn(seed("mesh"), {.map = open});
        QVERIFY(!run->lacksMap() && run->outcome()->notices.empty());
        QCOMPARE(run->outcome()->cost(), 15.0);
        QVERIFY(run->outcome()->route->points
                == std::vector<RealPoint>({{-0.5, -0.5}, {3.5, 2.5}, {11.5, 8.5}}));
        QCOMPARE(must(checkRun(*run)).total, 0U);

        SearchState state(*run);
        state.replay(run->log().endOf(3));
        std::vector<RealPoint> shown;
        for (std::uint32_t id = 0; id < run->shapes().size(); ++id) {
            const Shape shape = run->shapes()[id];
            if (shape.type == PATHSCOPE_LINE
                && state.drawing().shows(id, shape, state.current().node()))
                shown.insert(shown.end(), shape.points.begin(), shape.points.end());
        }
        QVERIFY(shown == std::vector<RealPoint>({{7.5, 2.5}, {7.5, 8.5}}));
    }

    void anEndOnACornerTakesAnOpenCell()
    {
        const QString path = traceOf(
            {"type: source, id: s, cx: 1, cy: 1", "type: destination, id: d, cx: 3, cy: 1"});
        const RunPointer run = runIn(path, {.map = mazeOf("^.#$\n.###")});
        QVERIFY(run->problem().start == Point(0, 0) && run->problem().goal == Point(3, 0));
    }

    void aGoalThatIsOnlySeenMarksTheBranchThatSeesIt()
    {
        const RunPointer run = runIn(traceOf(
            {"type: source, id: s, cx: 0, cy: 0", "type: destination, id: d, cx: 9, cy: 9",
             "type: expand, id: s, cx: 0, cy: 0, g: 0",
             "type: open, id: a, pId: s, cx: 4, cy: 3, g: 5", "type: expand, id: a, pId: s, g: 5",
             "type: end, id: d, pId: a, cx: 9, cy: 9"}));
        const MomentPointer moment = Cursor(run).momentAt(run->log().size());
        const SearchTree tree(*moment);
        const auto tips = findSolutionTips(tree, *moment);
        QCOMPARE(tips.size(), 1U);
        QCOMPARE(run->nodes().labelOf(tree.items()[tips[0]].node), "a");
    }

    void notesTellOfScaledCostsAndOfAnEmptyTree()
    {
        QVERIFY(hasNote(runIn(traceOf({"type: expand, id: 1, x: 0, y: 0, g: 0",
                                       "type: open, id: 2, pId: 1, x: 1, y: 0, g: 100"})),
                        "are 100 times"));
        const RunPointer agents = runIn(traceOf({"type: agent, id: 0"}));
        QVERIFY(hasNote(agents, "stay empty") && !hasNote(agents, "only in the search tree"));
    }

    void infiniteCostsSayNothingOfTheScale()
    {
        const RunPointer run = runIn(traceOf({"type: expand, id: 1, x: 0, y: 0, g: 0",
                                              "type: open, id: 2, pId: 1, x: 1, y: 0, g: .inf",
                                              "type: open, id: 3, pId: 1, x: 0, y: 1, g: 1e308",
                                              "type: update, id: 2, pId: 1, x: 1, y: 0, g: 10"}));
        QCOMPARE(run->info().costScale, 10.0);
        QCOMPARE(runIn(saved(run, "infinite.pathscope"))->info().costScale, 10.0);
    }

    void aMapThatIsNoGridIsRefusedAsWhatItIs()
    {
        for (const char* text :
             {"mesh\n2\n3 1\n", "poly\r\n1\r\n", "\nnodes 1 edges 0\nv 0 5 5\n"}) {
            const Finished info =
                runCommand({"info", seed("mesh"), "--map", writeScratch("other", text)});
            QVERIFY2(info.errors.contains("only a grid can be a map"), qPrintable(info.errors));
        }
    }

    void aPuzzleHasACostButNoPlaceAndNoRoute()
    {
        const Finished info = runCommand({"info", seed("puzzle"), "--json"});
        QVERIFY(info.errors.contains("only in the search tree"));
        const QJsonObject json = info.json();
        QVERIFY(json["status"] == "solved" && json["cost"] == 6 && json["events"] == 5);
        QVERIFY(json["start"].isNull() && json["goal"].isNull());
        const RunPointer run = runIn(saved(runIn(seed("puzzle")), "puzzle.pathscope"));
        QVERIFY(!run->outcome()->route && run->outcome()->cost() == 6);
        QCOMPARE(run->nodes().nameOf(run->nodes().firstOwn()), "[1,0]");
        QCOMPARE(must(checkRun(*run)).total, 0U);
        QVERIFY(contentsOf(saved(run, "puzzle.trace.json")).contains(": 18446744073709551557"));
    }

    void idsThatShareACellAreNodesInIt()
    {
        const QString path =
            traceOf({"type: source, id: s, x: 0, y: 0", "type: destination, id: d, x: 1, y: 0",
                     "type: expand, id: a0, x: 0, y: 0, g: 0",
                     "type: open, id: a1, pId: a0, x: 0, y: 0, g: 3",
                     "type: open, id: b2, pId: a1, x: 1, y: 0, g: 10",
                     "type: expand, id: b2, x: 1, y: 0, g: 10"});
        const RunPointer run = runIn(path, {.map = mazeOf("^$")});
        const Nodes& nodes = run->nodes();
        QCOMPARE(nodes.nameOf(nodes.firstOwn() + 3), "0,0 a1");
        QCOMPARE(run->outcome()->cost(), 10.0);
        QVERIFY(run->outcome()->route->cells == std::vector<Point>({{0, 0}, {0, 0}, {1, 0}}));
        QCOMPARE(must(checkRun(*run)).total, 0U);
    }

    void cellsStayCellsAndTheirFieldsShiftNoNumber()
    {
        const QString path = traceOf({"type: source, id: s, x: 0, y: 0",
                                      "type: expand, id: 1, x: 0, y: 0, g: 0, depth: 0",
                                      "type: open, id: 2, pId: 1, x: 1, y: 0, g: 1, depth: 1",
                                      "type: open, id: 3, pId: 1, x: 0, y: 1, g: 1, depth: 1",
                                      "type: expand, id: 2, x: 1, y: 0, g: 1, depth: 1",
                                      "type: open, id: 4, pId: 2, x: 2, y: 0, g: 2, depth: 2",
                                      "type: open, id: 5, pId: 2, x: 1, y: 1, g: 7, depth: 2"});
        const RunPointer run = runIn(path);
        QCOMPARE(run->nodes().ownCount(), 0U);
        QCOMPARE(countOf(run, kinds::settingAField), 5U);
        QCOMPARE(runCommand({"info", path, "--json"}).json()["events"], 7);
        const QJsonArray faults = runCommand({"check", path, "--json"}).json()["faults"].toArray();
        QVERIFY(faults.size() == 1 && faults[0]["event"] == 6);
        QCOMPARE(afterRoundTrip(path).at(4)["depth"], 1);
    }

    void theStatusIsWhatTheTraceSupports()
    {
        const auto statusOf = [](const QByteArrayList& events) {
            return idOf(runIn(traceOf(events))->outcome()->status);
        };
        const QByteArray goal = "type: goal, id: b";
        const QByteArray root = "type: expand, id: a";
        QCOMPARE(statusOf({root}), "flooded");
        QCOMPARE(statusOf({goal, root}), "stopped");
        QCOMPARE(statusOf({"type: palette"}), "stopped");
        QCOMPARE(statusOf({goal, root, "type: end, id: b, pId: z"}), "no-path");
        QCOMPARE(statusOf({goal, root, "type: end, id: b, pId: a, g: 1.79769e+308"}), "no-path");
        QCOMPARE(statusOf({goal, root, "type: expand, id: b, pId: a"}), "solved");
        QCOMPARE(statusOf({"type: open, id: a, pId: a, x: 1e308, y: -1e308",
                           "type: open, id: b, x: -1e308, y: .inf", "type: end, id: a"}),
                 "solved");
    }

    void aTraceInUtf16IsReadAgainAsNodes()
    {
        QStringEncoder encode(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QString path = writeScratch("wide.yaml", encode(QString(contentsOf(seed("mesh")))));
        QCOMPARE(runIn(path)->outcome()->cost(), 15.0);
    }

    void idsTypesCoordinatesAndFieldsSurviveARoundTrip()
    {
        forSeeds(60, [](Random& random) {
            const QJsonArray events = randomTree(random);
            const QString path = writeScratch(
                "tree.trace.json", QJsonDocument(QJsonObject{{"events", events}}).toJson());
            QCOMPARE(firstLoss(events, afterRoundTrip(path)), QString());
        });
    }

    void posthocsOtherTracesOpenAndSurvive()
    {
        NEEDS_DATA();
        for (const auto& [name, cost] :
             {std::pair{"mapf", 465.0}, {"polyanya", 33.683749}, {"tile", 0.93117}}) {
            const QString path = dataPath(QString("posthoc/v1.0.5-%1.trace.json").arg(name));
            const QJsonObject info = runCommand({"info", path, "--json"}).json();
            QCOMPARE(info["events"].toInt(), eventsIn(path).size());
            QCOMPARE(info["cost"].toDouble(), cost);
            QCOMPARE(firstLoss(eventsIn(path), afterRoundTrip(path)), QString());
            // The puzzle's costs are random numbers.
            QCOMPARE(runCommand({"check", path}).status, name == QString("tile") ? 1 : 0);
        }
    }
};

QTEST_GUILESS_MAIN(GraphTracesTest)
#include "GraphTracesTest.moc"
