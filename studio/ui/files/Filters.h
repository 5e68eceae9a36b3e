// The filters of file dialogs, which follow from the registry of formats.
#pragma once

#include "io/Registry.h"

#include <QStringList>

namespace pathscope {

/// For the formats that hold one of these, or for all if none is given.
QStringList openFilters(std::initializer_list<FileFormat::Content> contents = {});

/// One for each format, in their order.
QStringList saveFilters(const std::vector<const FileFormat*>& formats);

} // namespace pathscope
