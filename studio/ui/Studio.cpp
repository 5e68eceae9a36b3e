#include "ui/Studio.h"

#include "solvers/Search.h"
#include "ui/Words.h"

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
        std::vector<Algorithm> algorithms = library.installed();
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

/// A script with a mistake keeps its last run on screen, so nothing else would tell.
void announceBrokenScripts(const AlgorithmLibrary& library, const RunList& runs, Notices& notices)
{
    const auto announce = [&](const std::string& path, const QString& failure) {
        const bool isInUse = std::ranges::any_of(runs.all(), [&](const Track* track) {
            return track->algorithm() && track->algorithm()->path == path;
        });
        if (failure.isEmpty())
            emit notices.withdrawn(toQt(path));
        else if (isInUse)
            emit notices.posted(
                {.level = Notice::Level::Problem,
                 .text = failure + '\n' + Ui::tr("The last version that loaded stays in use."),
                 .subject = toQt(path),
                 .isLasting = true});
    };
    QObject::connect(&library, &AlgorithmLibrary::scriptStateChanged, &notices, announce);
}

/// A failed run must be noticed even where the Search and Checks panels are hidden.
void announceFailures(const RunList& runs, Notices& notices)
{
    const auto post = [&notices](const QString& text) {
        emit notices.posted({Notice::Level::Problem, text, {}, true});
    };
    const auto announce = [&runs, post, announced = std::weak_ptr<const Run>()]() mutable {
        const Track& track = runs.active();
        const auto outcome = track.run() && track.isLive() ? track.run()->outcome() : nullptr;
        if (outcome
            && (outcome->status == Status::Crashed || outcome->status == Status::InvalidPath)
            && std::exchange(announced, track.run()).lock() != track.run())
            post(toQt(outcome->message));
    };
    QObject::connect(&runs, &RunList::runChanged, &notices, announce);
    QObject::connect(&runs, &RunList::checkFailed, &notices, [post](const QString& cause) {
        post(Ui::tr("This run could not be checked: %1").arg(cause));
    });
}

/// Whatever mends an error is an edit, another document, another algorithm or a second try.
void retireOldNotices(Studio& studio)
{
    Notices* const notices = &studio.notices;
    QObject::connect(&studio.document, &Document::revisionChanged, notices, &Notices::movedOn);
    QObject::connect(&studio.document, &Document::wasReset, notices, &Notices::movedOn);
    QObject::connect(&studio.library, &AlgorithmLibrary::added, notices, &Notices::movedOn);
    QObject::connect(&studio.activities, &Activities::changed, notices,
                     [notices, &all = studio.activities.all(), count = std::size_t()]() mutable {
                         if (std::exchange(count, all.size()) < all.size())
                             emit notices->movedOn();
                     });
}

} // namespace

Studio::Studio(QWidget& window)
    : scheduler(document, solveInRunner)
    , saving(window, document, saver, activities, notices)
    , opening(window, document, loader, saver, saving, activities, notices, view)
    , exporting(window, document, loader, saver, saving, activities, notices)
{
    QObject::connect(&activities, &Activities::failed, &notices, &Notices::complain);
    QObject::connect(&library, &AlgorithmLibrary::failed, &notices,
                     [this](const QString& text, const std::string& path) {
                         emit notices.posted({.level = Notice::Level::Problem,
                                              .text = text,
                                              .subject = toQt(path)});
                     });
    QObject::connect(&recovery, &Recovery::failed, &notices, &Notices::complain);
    QObject::connect(&JobFailures::instance(), &JobFailures::failed, &notices, &Notices::complain);
    QObject::connect(&benchmark, &Benchmark::noticed, &notices, &Notices::inform);
    QObject::connect(&playback, &Playback::planFaultReached, &view, &ViewState::zoomTo);
    announceFailures(document.runs(), notices);
    announceBrokenScripts(library, document.runs(), notices);
    retireOldNotices(*this);
    offerAlgorithms(library, document.runs());

    QObject::connect(&opening, &OpenFlow::pluginGiven, &library, &AlgorithmLibrary::addPlugin);
}

} // namespace pathscope
