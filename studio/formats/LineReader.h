#pragma once

#include "formats/TextFile.h"

#include <QIODevice>

namespace pathscope {

/// Streams the lines of a text that are not blank, without the space around them.
class LineReader
{
public:
    /// `name` goes into errors.
    LineReader(std::unique_ptr<QIODevice> device, std::string name);
    static Result<LineReader> open(const std::string& path);
    static LineReader ofText(std::string_view text, std::string name);

    /// Nothing at the end or after a failure, which status() then has. Valid until the next call.
    std::optional<std::string_view> next();
    /// The same, but with its spaces, and even if it is blank.
    std::optional<std::string_view> nextVerbatim();
    const Result<>& status() const { return m_status; }

    /// The default suits the widest map, even with separators.
    void setLongestLine(std::size_t bytes) { m_longestLine = bytes; }

    const std::string& name() const { return m_name; }
    std::uint64_t lineNumber() const { return m_lineNumber; }
    double progress() const
    {
        return double(m_device->pos()) / double(std::max<qint64>(m_device->size(), 1));
    }

    /// An error at the line last read.
    tl::unexpected<Error> failHere(std::string cause) const
    {
        return fail(std::move(cause), m_name, m_lineNumber);
    }

private:
    bool refill();

    std::unique_ptr<QIODevice> m_device;
    std::string m_name;
    std::string m_buffer;
    std::size_t m_offset = 0;
    std::size_t m_longestLine = 1 << 20;
    std::uint64_t m_lineNumber = 0;
    Result<> m_status;
};

} // namespace pathscope
