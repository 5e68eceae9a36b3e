#pragma once

#include "io/FileFormat.h"
#include "render/Theme.h"

#include <QWidget>

namespace pathscope {

/// Something that can be opened in several ways.
struct ImportRequest
{
    QString name;
    std::vector<FileFormat::Choice> choices;
    OpenOptions options; ///< to begin with
    /// Makes what the options would give, on a thread of its own.
    std::function<Result<Opened>(const OpenOptions&, const Task&)> open;
    Problem openProblem; ///< the document's, which a trace may be laid over
    const Theme* theme = &themes().front();
};

/// Shows what each choice gives, with every guess as a note. Nothing if the user cancels. It asks
/// nothing about a trace whose nodes have no place on any map.
std::optional<OpenOptions> askImport(QWidget& parent, const ImportRequest& request);

} // namespace pathscope
