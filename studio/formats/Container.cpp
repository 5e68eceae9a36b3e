#define XXH_INLINE_ALL
#include "formats/Container.h"

#include "base/Parallel.h"
#include "formats/ProjectFile.h"

#include <bit>
#include <xxhash.h>
#include <zstd.h>

namespace pathscope {

static_assert(std::endian::native == std::endian::little,
              "project files are written as they are in memory");

namespace {

constexpr qint64 pieceSize = 1 << 18;

class Checksum
{
public:
    Checksum() { XXH3_64bits_reset(&m_state); }
    void add(std::string_view bytes) { XXH3_64bits_update(&m_state, bytes.data(), bytes.size()); }
    std::uint64_t value() const { return XXH3_64bits_digest(&m_state); }

private:
    XXH3_state_t m_state{};
};

bool hasRightChecksum(QIODevice& device)
{
    Checksum checksum;
    std::uint64_t stored = 0;
    std::string piece(pieceSize, '\0');
    device.seek(0);
    for (qint64 left = device.size() - qint64(sizeof stored); left > 0;) {
        const qint64 count = device.read(piece.data(), std::min(left, pieceSize));
        if (count <= 0)
            return false;
        checksum.add({piece.data(), std::size_t(count)});
        left -= count;
    }
    return device.read(bufferOf(&stored).data(), sizeof stored) == sizeof stored
           && stored == checksum.value();
}

} // namespace

Result<> writeContainer(const ByteSink& file,
                        const std::function<Result<>(const ByteSink&)>& writeContents)
{
    Checksum checksum;
    const auto write = [&](std::string_view bytes) {
        checksum.add(bytes);
        return file(bytes);
    };
    PATHSCOPE_TRY(write(std::string(projectMagic).append(bytesOf(&projectVersion))));

    const std::shared_ptr<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_nbWorkers, coreCount());
    std::string piece(pieceSize, '\0');
    const auto compress = [&](std::string_view bytes, ZSTD_EndDirective directive) -> Result<> {
        ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
        for (std::size_t pending = 1;
             input.pos < input.size || (directive == ZSTD_e_end && pending != 0);) {
            ZSTD_outBuffer output{piece.data(), piece.size(), 0};
            pending = ZSTD_compressStream2(context.get(), &output, &input, directive);
            if (ZSTD_isError(pending))
                return fail(ZSTD_getErrorName(pending));
            PATHSCOPE_TRY(write({piece.data(), output.pos}));
        }
        return {};
    };
    PATHSCOPE_TRY(
        writeContents([&](std::string_view bytes) { return compress(bytes, ZSTD_e_continue); }));
    PATHSCOPE_TRY(compress({}, ZSTD_e_end));
    const std::uint64_t value = checksum.value();
    return file(bytesOf(&value));
}

ContainerReader::ContainerReader(std::unique_ptr<QIODevice> device, std::uint32_t version)
    : m_device(std::move(device))
    , m_version(version)
    , m_context(ZSTD_createDCtx(), ZSTD_freeDCtx)
{}

Result<std::shared_ptr<ContainerReader>> ContainerReader::open(std::unique_ptr<QIODevice> device)
{
    if (device->read(projectMagic.size()).toStdString() != projectMagic)
        return fail(Text::tr("this is not a Pathscope project"));
    std::uint32_t version = 0;
    device->read(bufferOf(&version).data(), sizeof version);
    if (version > projectVersion)
        return fail(Text::tr("this project has format version {0}, from a newer Pathscope; this "
                             "one reads version {1}",
                             version, projectVersion));
    const qint64 contents = device->pos();
    if (!hasRightChecksum(*device))
        return fail(Text::tr("the project is damaged or truncated: its checksum does not match"));
    device->seek(contents);
    return std::make_shared<ContainerReader>(std::move(device), version);
}

Result<> ContainerReader::read(std::span<char> buffer)
{
    for (ZSTD_outBuffer output{buffer.data(), buffer.size(), 0}; output.pos < output.size;) {
        if (m_consumed == std::size_t(m_input.size())) {
            m_input = m_device->read(pieceSize);
            m_consumed = 0;
        }
        ZSTD_inBuffer input{m_input.constData(), std::size_t(m_input.size()), m_consumed};
        const std::size_t before = output.pos;
        if (const std::size_t code = ZSTD_decompressStream(m_context.get(), &output, &input);
            ZSTD_isError(code))
            return fail(Text::tr("the project is damaged: {0}", ZSTD_getErrorName(code)));
        if (m_input.isEmpty() && output.pos == before)
            return fail(Text::tr("the data ends early"));
        m_consumed = input.pos;
    }
    return {};
}

} // namespace pathscope
