#pragma once

#include "document/Playback.h"
#include "exporter/ExportSettings.h"
#include "ui/ViewState.h"

namespace pathscope {

/// What is on the screen, which an export starts out from.
struct OnScreen
{
    const Document& document;
    const Playback& playback;
    const ViewState& view;
    std::optional<QRectF> partInView;
    double cellSize = 0; ///< the shorter side, in pixels

    /// Those of the runs on show that have a recording.
    std::vector<RunId> runIds() const;
    /// A picture of these runs, as the canvases have it.
    ExportSettings settings(MediaFormat format) const;
    /// The place among `ids` of the run that a difference is seen from. None for fewer than two.
    std::optional<std::size_t> differenceAmong(const std::vector<RunId>& ids) const;
};

/// Runs as they are now, which no later search changes, each labelled as the window names it.
class RunsToExport
{
public:
    explicit RunsToExport(const Document& document);

    /// The bare map stands in for none.
    std::vector<RunPointer> recordingsOf(const std::vector<RunId>& ids) const;
    std::vector<SavedRun> savedOf(const std::vector<RunId>& ids) const;

private:
    std::map<RunId, SavedRun> m_runs;
    RunPointer m_bareMap;
};

} // namespace pathscope
