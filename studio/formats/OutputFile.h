#pragma once

#include "platform/StagedFile.h"

#include <QFile>

#include <optional>

namespace pathscope {

/// The absolute path, free of symbolic links, of the ordinary file that a write would make or
/// replace.
Result<std::string> destinationOf(const std::string& path);

/// Replaces a file whole or not at all, and misses no failure: Qt's SVG and PDF writers never look.
/// QSaveFile takes a short write, which is how a disk fills up, for a success, and needs a name in
/// UTF-8.
class OutputFile : public QFile
{
public:
    Result<> begin(const std::string& path);
    /// The first write that failed, if any did.
    Result<> status() const;
    /// Only this touches an earlier file.
    Result<> finish();

protected:
    qint64 writeData(const char* bytes, qint64 size) override;

private:
    StagedFile m_staged;
    std::optional<std::string> m_failure;
};

tl::unexpected<Error> cannotWrite(const std::string& reason, const std::string& path = {});

} // namespace pathscope
