#pragma once

#include "base/Result.h"

#include <QSaveFile>

#include <optional>

namespace pathscope {

/// The absolute path, free of symbolic links, of the ordinary file that a write would make or
/// replace.
Result<std::string> destinationOf(const std::string& path);

/// A QSaveFile that misses no failure. Qt's own takes a short write, which is how a disk fills up,
/// for a success or an "Unknown error", and Qt's SVG and PDF writers never look.
class OutputFile : public QSaveFile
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
    std::optional<std::string> m_failure;
};

tl::unexpected<Error> cannotWrite(const std::string& reason, const std::string& path = {});

} // namespace pathscope
