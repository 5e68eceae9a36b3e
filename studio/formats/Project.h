#pragma once

#include "trace/Run.h"

#include <QJsonObject>

#include <map>

namespace pathscope {

struct Bookmark
{
    std::uint64_t iteration = 0;
    std::string name; ///< empty unless the user gave it one

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Names the algorithm of a live run. It is only ever compared with the installed algorithms, and
/// never loaded or started.
struct Recipe
{
    std::string id;
    std::string name;                  ///< for people, should the algorithm be missing
    std::string path;                  ///< of a plugin
    std::string command;               ///< of a program
    std::vector<std::string> settings; ///< NAME=VALUE, for each parameter that was changed

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

struct SavedRun
{
    RunPointer run;
    std::vector<Bookmark> bookmarks;
    std::optional<Recipe> recipe; ///< if it is live
    bool isShown = true;
    bool isCutShort = false; ///< it was still searching when it was saved
    std::string label;       ///< what the user calls it, if not by its own name
};

/// What a project file holds.
struct Project
{
    /// Puts a run at the end of the list, whether or not it has a recording.
    void add(const SavedRun& saved);
    std::vector<SavedRun> wholeList() const;

    Problem problem;
    std::vector<SavedRun> runs; ///< those that have a recording
    /// The others, by their place in the whole list.
    std::map<std::size_t, SavedRun> unrecorded;
    /// How the window showed it. Each part of the window has keys of its own.
    QJsonObject view;
};

} // namespace pathscope
