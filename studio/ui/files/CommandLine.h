#pragma once

#include "document/Loader.h"

namespace pathscope {

/// The arguments by which `pathscope export` gets these runs from the file that was opened, if
/// nothing but the query has changed since.
std::optional<std::vector<std::string>> argumentsFromOrigin(const Document& document,
                                                            const Loader::Origin& origin,
                                                            const std::vector<RunId>& chosen);

/// The same, from the project that the document is saved as.
std::vector<std::string> argumentsFromProject(const RunList& runs, const QString& path,
                                              const std::vector<RunId>& chosen);

} // namespace pathscope
