#include "solvers/GppcEntry.h"

#include "formats/Files.h"

#include <QRegularExpression>

#include <filesystem>

namespace pathscope {

namespace {

Result<QString> codeOfHeader(const std::string& path)
{
    static const QRegularExpression comment(R"(/\*.*?\*/|//[^\n]*)",
                                            QRegularExpression::DotMatchesEverythingOption);
    return readWholeFile(path, 1 << 24).map([](const std::string& text) {
        return QString::fromLatin1(text).remove(comment);
    });
}

Result<> explainMissingEntry(const std::string& folder)
{
    std::error_code ignored;
    if (!std::filesystem::is_directory(folder, ignored))
        return fail(Text::tr("there is no such folder"), folder);
    for (const std::string& header : filesBelow(folder, ".h")) {
        if (fileNameOf(header) == "Entry.h") {
            return fail(Text::tr("this is no GPPC entry, but it holds one: {0}",
                                 std::filesystem::path(header).parent_path().string()),
                        folder);
        }
    }
    return fail(Text::tr("this is no GPPC entry: it has no Entry.h"), folder);
}

} // namespace

Result<> checkGppcEntry(const std::string& folder)
{
    const std::string header = folder + "/Entry.h";
    if (folder.empty() || !isFile(header))
        return explainMissingEntry(folder);
    const auto code = codeOfHeader(header);
    PATHSCOPE_TRY(code);
    for (const char* function : {"PreprocessMap", "PrepareForSearch", "GetPath", "GetName"}) {
        if (!code->contains(QRegularExpression(QString(R"(\b%1\s*\()").arg(function)))) {
            return fail(
                Text::tr("it does not declare {0}, as an entry of GPPC's classic track does",
                         function),
                header);
        }
    }
    // The any-angle track has the same functions. Newer entries define their points in GPPC.h.
    const QRegularExpression realPoint(R"(\bstruct\s+xyLoc\s*\{\s*(double|float)\b)");
    if ((*code + codeOfHeader(folder + "/GPPC.h").value_or(QString())).contains(realPoint)) {
        return fail(Text::tr("this entry is of GPPC's any-angle track; only those of the classic "
                             "track can be wrapped"),
                    folder);
    }
    return {};
}

} // namespace pathscope
