#pragma once

#include "base/ByteStream.h"
#include "formats/FileHead.h"
#include "formats/Opened.h"
#include "formats/OutputChecks.h"
#include "io/OpenOptions.h"

namespace pathscope {

/// All that Pathscope knows of one kind of file. Detection, the filters of dialogs, what a save
/// would lose and the manual's table all follow from these objects.
class FileFormat
{
public:
    enum class Content {
        Project,
        Map,
        Run,    ///< with its map
        Trace,  ///< a run without one
        Route,  ///< the path that a run found
        Raster, ///< values worked out for each cell
        Plan,   ///< for many agents, without its map
        Features,
        Scenario,
        Experiment,
        Results,
        Plugin
    };

    /// How sure it is that a file is of this format. The surest wins.
    enum class Match {
        No,
        Possible, ///< nothing speaks against it
        Named,    ///< its name says so
        Likely,   ///< it has a word that other formats may have too
        Certain
    };

    /// What a user may have to say when opening such a file.
    enum class Choice {
        Meaning, ///< what its values are, with the options of each meaning
        Robot,
        MapUnder,
        Plan, ///< its map and its scenario
        Row   ///< of a file of several plans
    };

    struct Description
    {
        std::string id;
        std::string name; ///< in the user's language
        Content content;
        std::vector<std::string> opens;  ///< the usual suffixes; none if it cannot be read
        std::vector<std::string> writes; ///< the first is the default; none if it is not written
        std::vector<Choice> choices;
    };

    explicit FileFormat(Description description)
        : m_description(std::move(description))
    {}
    virtual ~FileFormat() = default;

    const Description& description() const { return m_description; }
    bool holds(Content content) const { return m_description.content == content; }
    bool offers(Choice choice) const
    {
        return std::ranges::count(m_description.choices, choice) > 0;
    }
    bool needsRun() const
    {
        return holds(Content::Run) || holds(Content::Trace) || holds(Content::Route)
               || holds(Content::Plan);
    }

    virtual Match match(const FileHead&) const { return Match::No; }
    /// By default it reads the file, and then applies the rules and the terrain options to its map.
    virtual Result<Opened> open(const std::string& path, const OpenOptions& options,
                                const Task& task) const;
    /// The other files that opening it reads. No map is read to find them.
    virtual Paths companionsOf(const std::string&, const OpenOptions&) const { return {}; }

    /// Whether it is worth offering for this problem.
    virtual bool suits(const Problem& problem) const { return checkIsNoWalk(problem).has_value(); }
    /// Whole or not at all. A format for one run takes the project's first, which must be there.
    virtual Result<> save(const Project& project, const std::string& path, const Task& task) const;
    /// All the files that saving writes, and those that it removes.
    virtual Paths filesWrittenFor(const std::string& path) const { return {path}; }
    virtual Paths filesRemovedFor(const std::string&) const { return {}; }
    /// The problem as it would open again. One that does not claim to hold it returns it as it is.
    virtual Result<Problem> roundTrip(const Problem& problem) const { return problem; }

protected:
    virtual Result<Opened> read(const std::string& path, const OpenOptions& options,
                                const Task& task) const;
    /// Fails for a walk, if the format holds one search on one map.
    Result<> checkIsNoWalk(const Problem& problem) const;
    /// For a format that is one stream of bytes.
    virtual Result<> write(const Project& project, const ByteSink& sink, const Task& task) const;

private:
    Description m_description;
};

} // namespace pathscope
