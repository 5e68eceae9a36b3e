#include "document/Track.h"

#include "document/Names.h"

namespace pathscope {

namespace {

bool searchAlike(const Algorithm& a, const Algorithm& b)
{
    return a.source() == b.source() && a.hash == b.hash && a.values == b.values;
}

} // namespace

Track::Track(RunId id, const SavedRun& saved)
    : m_id(id)
    , m_settings{saved.recipe, saved.isShown, saved.bookmarks, saved.label}
    , m_wasCutShort(saved.isCutShort)
{
    if (saved.run)
        enter(saved.run->isFinished() ? State::Done : State::Loading, saved.run);
}

QString Track::name() const
{
    if (!m_settings.label.empty())
        return QString::fromStdString(m_settings.label);
    if (run() && m_state != State::Due)
        return translatedName(run()->info().name);
    return translatedName(m_algorithm ? m_algorithm->title() : m_settings.recipe.value().name);
}

void Track::configure(const Settings& settings, const Result<Algorithm>& installed,
                      const Problem& problem)
{
    m_settings = settings;
    m_whyMissing = installed ? QString() : QString::fromStdString(installed.error().message());
    if (!isLive() && !installed)
        return;
    const auto earlier =
        std::exchange(m_algorithm, installed ? std::optional(*installed) : std::nullopt);
    const bool isOutdated =
        earlier ? !installed || !searchAlike(*earlier, *installed)
                : std::exchange(m_wasCutShort, false) || (run() && run()->problem() != problem);
    if (!isOutdated)
        return;
    // What another build recorded must not come back as this one's.
    if (earlier && installed && earlier->source() == installed->source()
        && earlier->hash != installed->hash)
        m_beforeStep = m_saved = nullptr;
    if (installed && isShown())
        m_state = State::Due;
    else
        enter(State::Idle, nullptr);
}

QString Track::statusText() const
{
    if (m_state == State::Loading)
        return tr("Loading");
    if (m_state == State::Unread)
        return tr("Partly read");
    if (!run())
        return remark().isEmpty() ? tr("Not searched yet") : tr("Cannot search");
    const Status ending = run()->outcome()->status;
    QString status = QString::fromStdString(nameOf(ending));
    if (ending == Status::InvalidPath && run()->plan())
        status = tr("Plan with faults");
    else if (ending == Status::NoPath && run()->problem().hasAgents())
        status = tr("No plan");
    return isOfOtherBuild() ? tr("%1, by another build").arg(status) : status;
}

QString Track::remark() const
{
    if (m_state == State::Refused)
        return m_refusal;
    if (m_state == State::Unread)
        return tr("Only part of its file was read. Saving reads the rest first.");
    if (!m_whyMissing.isEmpty())
        return run() ? tr("This run is kept as it was saved: %1.").arg(m_whyMissing) : m_whyMissing;
    if (isOfOtherBuild())
        return tr("Another build of the algorithm recorded this. Press Run to search again.");
    return run() && run()->outcome()->status == Status::Stopped ? m_whyStopped : QString();
}

bool Track::isOfOtherBuild() const
{
    // The command line does not note the build of a program.
    return m_state == State::Done && m_algorithm && !run()->info().pluginHash.empty()
           && m_algorithm->hash != run()->info().pluginHash;
}

void Track::setAside(Occasion occasion)
{
    if (!isLive() || m_state != State::Done)
        return;
    m_beforeStep = run();
    if (occasion == Occasion::Saving || !m_saved)
        m_saved = run();
}

void Track::recall(const Problem& problem)
{
    if (!m_algorithm || (m_state != State::Idle && !isSearching()))
        return;
    for (const RunPointer& spare : {m_beforeStep, m_saved}) {
        if (spare && spare->info().algorithm == m_algorithm->label()
            && spare->problem() == problem) {
            enter(State::Done, spare);
            return;
        }
    }
}

void Track::enter(State state)
{
    m_state = state;
    emit runChanged();
}

void Track::enter(State state, RunPointer recording)
{
    m_state = state;
    m_whyStopped.clear();
    follow(std::move(recording));
}

void Track::refuse(const Error& why)
{
    m_refusal = QString::fromStdString(why.message());
    enter(State::Refused, nullptr);
    emit runChanged();
}

std::vector<std::string> curveNamesOf(const std::vector<Track*>& tracks)
{
    std::vector<std::string> names(quantityIds.begin(), quantityIds.begin() + int(Quantity::Key));
    for (const Track* track : tracks) {
        for (const std::string& name :
             track->series() ? track->series()->curveNames() : std::vector<std::string>()) {
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
        }
    }
    return names;
}

std::vector<std::string> planCurveNamesOf(const std::vector<Track*>& tracks)
{
    std::vector<std::string> names;
    for (const std::string_view id : planCurveIds) {
        if (std::ranges::any_of(tracks, [id](const Track* track) {
                return track->planStudy() && track->planStudy()->series.fieldNamed(id);
            }))
            names.emplace_back(id);
    }
    return names;
}

} // namespace pathscope
