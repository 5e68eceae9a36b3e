// The outer layer of a project file: a signature, a version, one Zstandard stream and a checksum.
#pragma once

#include "base/ByteStream.h"

#include <QIODevice>

#include <memory>

struct ZSTD_DCtx_s;

namespace pathscope {

Result<> writeContainer(const ByteSink& file,
                        const std::function<Result<>(const ByteSink&)>& writeContents);

class ContainerReader
{
public:
    /// Checks the signature, the version and the checksum.
    static Result<std::shared_ptr<ContainerReader>> open(std::unique_ptr<QIODevice> device);

    ContainerReader(std::unique_ptr<QIODevice> device, std::uint32_t version);
    std::uint32_t version() const { return m_version; }
    Result<> read(std::span<char> buffer);

private:
    std::unique_ptr<QIODevice> m_device;
    std::uint32_t m_version;
    std::shared_ptr<ZSTD_DCtx_s> m_context;
    QByteArray m_input;
    std::size_t m_consumed = 0;
};

} // namespace pathscope
