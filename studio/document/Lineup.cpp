#include "document/Lineup.h"

namespace pathscope {

void Lineup::add(const std::shared_ptr<Track>& track)
{
    entries.push_back({track, track->settings()});
    if (track->isShown())
        show(track->id());
}

void Lineup::remove(RunId id)
{
    std::erase_if(entries, [id](const Entry& entry) { return entry.id() == id; });
    if (id != active)
        return;
    const auto shown = std::ranges::find_if(entries, &Entry::isShown);
    active = (shown != entries.end() ? *shown : entries.front()).id();
    show(active);
}

void Lineup::show(RunId id)
{
    at(id).settings.isShown = true;
    if (std::size_t(std::ranges::count_if(entries, &Entry::isShown)) <= mostShown)
        return;
    Entry* last = nullptr;
    for (Entry& entry : entries) {
        if (entry.isShown() && entry.id() != id && entry.id() != active)
            last = &entry;
    }
    last->settings.isShown = false;
}

void Lineup::hide(RunId id)
{
    const auto other = std::ranges::find_if(
        entries, [id](const Entry& entry) { return entry.isShown() && entry.id() != id; });
    if (other == entries.end())
        return;
    at(id).settings.isShown = false;
    if (id == active)
        active = other->id();
}

void Lineup::activate(RunId id)
{
    if (!at(id).isShown())
        std::swap(at(id).settings.isShown, at(active).settings.isShown);
    active = id;
}

void Lineup::replaceActiveWith(RunId id)
{
    const Entry moved = at(id);
    std::erase(entries, moved);
    entries.insert(std::ranges::find(entries, active, &Entry::id) + 1, moved);
    activate(id);
}

} // namespace pathscope
