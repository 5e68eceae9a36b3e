#pragma once

#include "cli/Command.h"
#include "exporter/ExportSettings.h"

namespace pathscope::cli {

/// A picture of a project shows what its window showed, except where an option says otherwise.
class SavedView
{
public:
    /// --difference and --no-saved-view. The app must have --heat already.
    void define(CLI::App& app, ExportSettings& settings);
    /// For runs that are not the ones that the window showed.
    void leaveOutDifference() { m_takesDifference = false; }

    void applyTo(ExportSettings& settings, const Project& project) const;

private:
    bool m_isUsed = true;
    bool m_takesHeat = true;
    bool m_takesDifference = true;
};

} // namespace pathscope::cli
