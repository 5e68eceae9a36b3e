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
    , m_settings{saved.recipe, saved.isShown, saved.bookmarks}
    , m_wasCutShort(saved.isCutShort)
{
    if (saved.run)
        enter(saved.run->isFinished() ? State::Done : State::Loading, saved.run);
}

QString Track::name() const
{
    if (run() && m_state != State::Due)
        return translatedName(run()->info().name);
    return translatedName(m_algorithm ? m_algorithm->title() : m_settings.recipe.value().name);
}

void Track::configure(const Settings& settings, const Result<Algorithm>& installed,
                      const Problem& problem)
{
    m_settings = settings;
    m_whyMissing = installed ? QString() : QString::fromStdString(installed.error().message());
    // A plugin that turns up late must not cost a recording of a map that has changed since.
    if (!isLive() && (!installed || run()->problem() != problem))
        return;
    const auto earlier =
        std::exchange(m_algorithm, installed ? std::optional(*installed) : std::nullopt);
    const bool isOutdated = earlier ? !installed || !searchAlike(*earlier, *installed)
                                    : std::exchange(m_wasCutShort, false);
    if (!isOutdated)
        return;
    if (installed && isShown())
        m_state = State::Due;
    else
        enter(State::Idle, nullptr);
}

QString Track::remark() const
{
    if (m_state == State::Refused)
        return m_refusal;
    if (m_state == State::Unread)
        return tr("Only part of its file was read. Saving reads the rest first.");
    if (!m_whyMissing.isEmpty())
        return run() ? tr("This run is kept as it was saved: %1.").arg(m_whyMissing) : m_whyMissing;
    if (m_state == State::Done && m_algorithm && m_algorithm->hash != run()->info().pluginHash)
        return tr("Another build of the algorithm recorded this. Press Run to search again.");
    return {};
}

void Track::enter(State state)
{
    m_state = state;
    emit runChanged();
}

void Track::enter(State state, RunPointer recording)
{
    m_state = state;
    follow(std::move(recording));
}

void Track::refuse(const Error& why)
{
    m_refusal = QString::fromStdString(why.message());
    enter(State::Refused, nullptr);
    emit runChanged();
}

} // namespace pathscope
