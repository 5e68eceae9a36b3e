#include "ui/Studio.h"

#include "host/Search.h"
#include "ui/dialogs/Dialogs.h"

namespace pathscope {

namespace {

void solveInRunner(const Algorithm& algorithm, Run& run, const Task& task)
{
    record(algorithm, run, {}, task);
}

void offerAlgorithms(const AlgorithmLibrary& library, RunList& runs)
{
    QObject::connect(&library, &AlgorithmLibrary::changed, &runs, [&] {
        // The plugin folders come first, as they do for an id on the command line.
        if (!library.hasScanned())
            return;
        std::vector<Algorithm> algorithms = library.algorithms();
        if (library.faultyExample())
            algorithms.push_back(*library.faultyExample());
        runs.install(algorithms);
    });
    QObject::connect(&library, &AlgorithmLibrary::removed, &runs, &RunList::uninstall);
    QObject::connect(&library, &AlgorithmLibrary::added, &runs, [&](const Algorithm& added) {
        // It may be the very one that a run was waiting for.
        const std::vector<Track*> tracks = runs.all();
        const auto user = std::ranges::find_if(tracks, [&](const Track* track) {
            return track->algorithm() && track->algorithm()->source() == added.source();
        });
        user != tracks.end() ? runs.activate((*user)->id()) : runs.choose(added);
    });
}

} // namespace

Studio::Studio(QWidget& owner)
    : window(owner)
    , actions(owner)
    , scheduler(document, solveInRunner)
{
    connect(&activities, &Activities::failed, &notices, &Notices::complain);
    connect(&library, &AlgorithmLibrary::failed, &notices, &Notices::complain);
    connect(&recovery, &Recovery::failed, &notices, &Notices::complain);
    connect(&JobFailures::instance(), &JobFailures::failed, &notices, &Notices::complain);
    offerAlgorithms(library, document.runs());

    connect(&opening, &OpenFlow::pluginGiven, &library, &AlgorithmLibrary::addPlugin);
    connect(&opening, &OpenFlow::resultsGiven, &benchmark, &Benchmark::open);
    connect(&opening, &OpenFlow::scenariosGiven, this, [this](const QStringList& paths) {
        const auto ask = [this, paths] { askBenchmark(*this, paths); };
        if (library.hasScanned())
            ask();
        else
            connect(&library, &AlgorithmLibrary::changed, this, ask,
                    Qt::ConnectionType(Qt::SingleShotConnection | Qt::QueuedConnection));
    });
}

} // namespace pathscope
