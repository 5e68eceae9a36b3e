#pragma once

#include "trace/AppendOnly.h"
#include "trace/EventLog.h"

#include <mutex>

namespace pathscope {

struct SourceFile
{
    std::string path;
    std::string text;
};

struct SourceLine
{
    std::shared_ptr<const SourceFile> file;
    int number = 0; ///< from 1

    /// As in "plugin.py:12".
    std::string name() const;
    /// Without its indentation.
    std::string_view code() const;

    friend bool operator==(const SourceLine&, const SourceLine&) = default;
};

/// The code that made a run, as it was then, and the line of each event. One past the last event is
/// the line that returned the answer. One thread adds, while any number read.
class Listing
{
public:
    /// A file's number and a line's, as abi/sources.h packs them. 0 is none.
    using Site = std::uint32_t;

    void addFile(SourceFile file);
    std::vector<std::shared_ptr<const SourceFile>> files() const;

    /// Events come in order, and those that are passed over have no line.
    Result<> tie(Position event, Site site);
    /// No later event has a line.
    Position tiedCount() const { return m_sites.size(); }
    Site siteOf(Position event) const { return event < m_sites.size() ? m_sites[event] : 0; }
    std::optional<SourceLine> lineOf(Position event) const { return lineAt(siteOf(event)); }
    /// From what SourceLine::name() and code() gave, perhaps before an edit: the nearest line with
    /// that code. 0 if there is none.
    Site siteOf(std::string_view name, std::string_view code) const;
    std::optional<SourceLine> lineAt(Site site) const;

private:
    mutable std::mutex m_mutex;
    std::vector<std::shared_ptr<const SourceFile>> m_files;
    AppendOnly<Site> m_sites;
};

} // namespace pathscope
