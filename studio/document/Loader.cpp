#include "document/Loader.h"

#include "formats/FileNames.h"

#include <QFileInfo>

namespace pathscope {

namespace {

Error withConsequence(Error error)
{
    error.cause =
        Text::tr("{0}. Only part of the file is open, so Save asks for another name", error.cause);
    return error;
}

} // namespace

Loader::Loader(Document& document, Activities& activities)
    : m_document(document)
    , m_activities(activities)
{
    connect(&document, &Document::wasReset, this, [this] {
        for (const ReadingPointer& reading : std::exchange(m_readings, {}))
            reading->task.cancel();
        m_origin = {};
        answer(false);
    });
}

void Loader::show(const OpenedSource& file)
{
    m_document.reset(file);
    m_origin = {file.source, file.problem};
    for (const SavedRun& saved : file.runs)
        m_origin.runs.push_back(saved.run);
    emit originChanged();
    readEvents(file);
}

void Loader::addRuns(const OpenedSource& file)
{
    m_document.runs().add(file.runs);
    readEvents(file);
}

void Loader::readEvents(const OpenedSource& file)
{
    const auto reading = std::make_shared<Reading>(Reading{file.source});
    const std::vector<Track*> tracks = m_document.runs().all();
    for (const SavedRun& saved : file.runs) {
        const auto track = std::ranges::find(tracks, saved.run, &Track::run);
        reading->tracks.push_back(track != tracks.end() ? m_document.runs().share(**track)
                                                        : nullptr);
    }
    if (!isAwaited(*reading, Track::State::Loading))
        return;
    m_readings.push_back(reading);
    reading->task = m_activities.attempt(
        tr("Reading %1").arg(QFileInfo(file.source.path).fileName()),
        [load = file.loadEvents, runs = file.runs](const Task& task) {
            return load(task).map([&] { return runs; }).map_error(withConsequence);
        },
        [this, reading](const Result<std::vector<SavedRun>>& result) { finish(reading, result); });
}

void Loader::readAgain(const ReadingPointer& reading)
{
    for (const auto& waiting : reading->tracks) {
        if (const auto track = waiting.lock(); track && track->state() == Track::State::Unread)
            track->enter(Track::State::Loading);
    }
    const auto work = [source = reading->source, count = reading->tracks.size()](const Task& task) {
        const std::string path = pathFromQt(source.path);
        return openWholeFile(path, source.options, task)
            .and_then([&](const Opened& opened) {
                return source.isUnchanged() && opened.runs.size() == count
                           ? Result<std::vector<SavedRun>>(opened.runs)
                           : fail(Text::tr("it has changed since it was opened, so the rest of its "
                                           "runs cannot be read"),
                                  path);
            })
            .map_error(withConsequence);
    };
    reading->task = m_activities.attempt(
        tr("Reading %1").arg(QFileInfo(reading->source.path).fileName()), work,
        [this, reading](const Result<std::vector<SavedRun>>& result) { finish(reading, result); });
}

void Loader::finish(const ReadingPointer& reading, const Result<std::vector<SavedRun>>& result)
{
    using enum Track::State;
    if (std::ranges::count(m_readings, reading) == 0)
        return;
    const bool mayResume = !result && reading->task.isCancelled();
    const bool wasNeeded = isAwaited(*reading, Loading);
    for (std::size_t index = 0; index < reading->tracks.size(); ++index) {
        const auto track = reading->tracks[index].lock();
        if (!track || track->state() != Loading)
            continue;
        if (result && (*result)[index].run != track->run())
            track->enter(Done, (*result)[index].run);
        else
            track->enter(mayResume ? Unread : Done);
    }
    if (!mayResume)
        std::erase(m_readings, reading);
    if (!result && !mayResume)
        emit gaveUp(reading->source.path);
    if (!result && wasNeeded)
        answer(false);
    else
        answerIfWhole();
}

bool Loader::isAwaited(const Reading& reading, Track::State state) const
{
    return std::ranges::any_of(reading.tracks, [&](const std::weak_ptr<Track>& waiting) {
        const auto track = waiting.lock();
        return track && track->state() == state;
    });
}

void Loader::whenWhole(const std::function<void(bool)>& then)
{
    m_waiting.push_back(then);
    answerIfWhole();
}

void Loader::answerIfWhole()
{
    if (m_waiting.empty())
        return;
    for (const ReadingPointer& reading : m_readings) {
        if (isAwaited(*reading, Track::State::Unread))
            readAgain(reading);
    }
    if (std::ranges::none_of(m_readings, [this](const ReadingPointer& reading) {
            return isAwaited(*reading, Track::State::Loading);
        }))
        answer(true);
}

void Loader::answer(bool isWhole)
{
    for (const auto& then : std::exchange(m_waiting, {}))
        then(isWhole);
}

} // namespace pathscope
