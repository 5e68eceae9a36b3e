#pragma once

#include "document/Track.h"

namespace pathscope {

/// The order of the runs, what is chosen for each, and which is active. It is a value, so that undo
/// is a swap. Between one and four runs are shown, the active one among them.
struct Lineup
{
    static constexpr std::size_t mostShown = 4;

    struct Entry
    {
        std::shared_ptr<Track> track;
        Track::Settings settings;

        RunId id() const { return track->id(); }
        bool isShown() const { return settings.isShown; }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    bool contains(RunId id) const { return std::ranges::count(entries, id, &Entry::id) > 0; }
    Entry& at(RunId id) { return *std::ranges::find(entries, id, &Entry::id); }

    /// At the end, and shown if the track says so.
    void add(const std::shared_ptr<Track>& track);
    /// It must not be the only one.
    void remove(RunId id);
    /// If four are shown, the last that is not active makes way.
    void show(RunId id);
    void hide(RunId id);
    /// One that is hidden is shown instead of the active one.
    void activate(RunId id);
    /// Puts a run into the very pane of the active one, which is hidden.
    void replaceActiveWith(RunId id);

    std::vector<Entry> entries;
    RunId active{};
};

} // namespace pathscope
