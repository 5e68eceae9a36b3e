#include "formats/LineReader.h"

#include "base/Strings.h"
#include "formats/FileHead.h"

#include <QBuffer>

namespace pathscope {

LineReader::LineReader(std::unique_ptr<QIODevice> device, std::string name)
    : m_device(std::move(device))
    , m_name(std::move(name))
{}

Result<LineReader> LineReader::open(const std::string& path)
{
    PATHSCOPE_TRY(FileHead::of(path));
    auto file = openText(path);
    PATHSCOPE_TRY(file);
    return LineReader(std::move(*file), path);
}

LineReader LineReader::ofText(std::string_view text, std::string name)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(text.data(), int(std::min<std::size_t>(text.size(), INT_MAX)));
    buffer->open(QIODevice::ReadOnly);
    return {std::move(buffer), std::move(name)};
}

bool LineReader::refill()
{
    m_buffer.erase(0, std::exchange(m_offset, 0));
    const std::size_t kept = m_buffer.size();
    if (kept > m_longestLine) {
        m_status = fail(Text::tr("this line is longer than {0} characters", m_longestLine), m_name,
                        m_lineNumber + 1);
        return false;
    }
    const auto wanted = qint64(std::max<std::size_t>(1 << 16, kept));
    m_buffer.resize(kept + wanted);
    const qint64 count = m_device->read(&m_buffer[kept], wanted);
    m_buffer.resize(kept + std::max<qint64>(count, 0));
    if (count < 0)
        m_status = fail(m_device->errorString().toStdString(), m_name);
    // A carriage return alone ends a line too. One at the very end waits for what follows it.
    for (std::size_t at = m_buffer.find('\r'); at != std::string::npos && at + 1 < m_buffer.size();
         at = m_buffer.find('\r', at + 1)) {
        if (m_buffer[at + 1] != '\n')
            m_buffer[at] = '\n';
    }
    return count > 0;
}

std::optional<std::string_view> LineReader::next()
{
    while (const auto line = nextVerbatim()) {
        if (const std::string_view words = trimmed(*line); !words.empty())
            return words;
    }
    return std::nullopt;
}

std::optional<std::string_view> LineReader::nextVerbatim()
{
    while (m_status) {
        std::size_t end = m_buffer.find('\n', m_offset);
        if (end == std::string::npos) {
            if (refill())
                continue;
            if (m_buffer.empty() || !m_status)
                break;
            end = m_buffer.size();
        }
        std::string_view line = std::string_view(m_buffer).substr(m_offset, end - m_offset);
        m_offset = std::min(end + 1, m_buffer.size());
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        return ++m_lineNumber == 1 ? withoutByteOrderMark(line) : line;
    }
    return std::nullopt;
}

} // namespace pathscope
