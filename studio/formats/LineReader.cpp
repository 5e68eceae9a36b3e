#include "formats/LineReader.h"

#include "base/Strings.h"

#include <QBuffer>

namespace pathscope {

std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

LineReader::LineReader(std::unique_ptr<QIODevice> device, std::string name)
    : m_device(std::move(device))
    , m_name(std::move(name))
{}

Result<LineReader> LineReader::open(const std::string& path)
{
    auto file = openForReading(path);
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
        line = trimmed(++m_lineNumber == 1 ? withoutByteOrderMark(line) : line);
        if (!line.empty())
            return line;
    }
    return std::nullopt;
}

} // namespace pathscope
