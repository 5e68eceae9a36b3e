#pragma once

#include "solvers/Recipes.h"

namespace pathscope {

/// The algorithms that the user has installed or chosen: all that a live run may use. Nothing that
/// a project says can add to them.
class Shelf
{
public:
    /// In place of an earlier build of it.
    void install(Algorithm algorithm);
    void uninstall(const std::string& source);
    bool isEmpty() const { return m_algorithms.empty(); }

    /// A program by its whole command; a plugin by its path or, failing that, by its id. Settings
    /// that no longer make sense are left out.
    Result<Algorithm> find(const Recipe& recipe) const;

private:
    std::vector<Algorithm> m_algorithms;
};

} // namespace pathscope
