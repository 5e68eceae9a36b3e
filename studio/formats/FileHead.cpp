#include "formats/FileHead.h"

#include "base/Strings.h"
#include "formats/TextFile.h"

namespace pathscope {

namespace {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> beginnings)
{
    return std::ranges::any_of(
        beginnings, [text](std::string_view beginning) { return text.starts_with(beginning); });
}

bool isWebPage(const FileHead& head)
{
    return head.beginsWith({"<!doctype html", "<html"})
           || (head.beginsWith({"<?xml", "<!--"}) && head.text.find("<!doctype html") < 200);
}

bool isOfficeDocument(const FileHead& head)
{
    const auto lists = [&](std::string_view member) {
        return head.bytes.find(member) != std::string::npos;
    };
    return head.hasSignature({"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "{\\rtf"})
           || (head.hasSignature({"PK\3\4"})
               && (lists("_rels/.rels") || lists("application/vnd.oasis.opendocument")));
}

Result<> checkIsData(const FileHead& head)
{
    if (head.bytes.empty())
        return fail(Text::tr("the file is empty"));
    if (head.beginsWith({"version https://git-lfs."}))
        return fail(Text::tr("this is a Git LFS pointer; 'git lfs pull' fetches the file itself"));
    if (isWebPage(head))
        return fail(Text::tr("this is a web page; download the raw file, not the page about it"));
    if (head.hasSignature({"%PDF-"}))
        return fail(Text::tr("this is a PDF document; save its maze as text or as a picture"));
    if (isOfficeDocument(head))
        return fail(Text::tr("this is a word processor's or a spreadsheet's document; save it as "
                             "plain text or CSV"));
    return {};
}

} // namespace

Result<FileHead> FileHead::of(const std::string& path)
{
    const auto file = openForReading(path);
    PATHSCOPE_TRY(file);
    const auto decoded = openText(path);
    PATHSCOPE_TRY(decoded);
    constexpr int size = 1 << 16;
    FileHead head{path, (*file)->read(size).toStdString()};
    const std::string text = (*decoded)->read(size).toStdString();
    head.isText = text.find('\0') == std::string::npos;
    if (head.isText)
        head.text = lowered(trimmed(withoutByteOrderMark(text)));
    return inFile(path, checkIsData(head)).map([&] { return std::move(head); });
}

std::string FileHead::whyUnread() const
{
    static constexpr std::pair<std::string_view, std::string_view> packers[] = {
        {"PK\3\4", "zip"},       {"\x1F\x8B", "gzip"},         {"BZh", "bzip2"}, {"\3757zXZ", "xz"},
        {"7z\xBC\xAF", "7-Zip"}, {"\x28\xB5\x2F\xFD", "zstd"}, {"Rar!", "RAR"}};
    const auto packedBy = [](std::string_view packer) {
        return Text::tr("this file is packed with {0}; unpack it, and open what it holds", packer);
    };
    for (const auto& [signature, packer] : packers) {
        if (bytes.starts_with(signature))
            return packedBy(packer);
    }
    if (constexpr std::size_t tarMark = 257; bytes.find("ustar", tarMark) == tarMark)
        return packedBy("tar");
    if (beginsWith({"<"}))
        return Text::tr("this is XML of a kind that Pathscope does not read");
    if (bytes.find_first_not_of('\0') == std::string::npos)
        return Text::tr("this file begins with nothing but zeros, as an unfinished copy does");
    return Text::tr("this is a binary file of a kind that Pathscope does not read, or UTF-16 text "
                    "without a byte-order mark, which can be saved as UTF-8");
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
