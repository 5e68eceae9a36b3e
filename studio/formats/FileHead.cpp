#include "formats/FileHead.h"

#include "base/Strings.h"
#include "formats/LineReader.h"

namespace pathscope {

namespace {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> beginnings)
{
    return std::ranges::any_of(
        beginnings, [text](std::string_view beginning) { return text.starts_with(beginning); });
}

} // namespace

Result<FileHead> FileHead::of(const std::string& path)
{
    const auto file = openForReading(path);
    PATHSCOPE_TRY(file);
    FileHead head{path, (*file)->read(1 << 16).toStdString()};
    if (head.bytes.empty())
        return fail(Text::tr("the file is empty"), path);
    head.isText = head.bytes.find('\0') == std::string::npos;
    if (head.isText)
        head.text = lowered(trimmed(withoutByteOrderMark(head.bytes)));
    return head;
}

bool FileHead::isNamed(std::initializer_list<std::string_view> suffixes) const
{
    return std::ranges::any_of(suffixes,
                               [this](std::string_view suffix) { return hasSuffix(path, suffix); });
}

bool FileHead::hasSignature(std::initializer_list<std::string_view> signatures) const
{
    return startsWithAny(bytes, signatures);
}

bool FileHead::beginsWith(std::initializer_list<std::string_view> words) const
{
    return startsWithAny(text, words);
}

} // namespace pathscope
