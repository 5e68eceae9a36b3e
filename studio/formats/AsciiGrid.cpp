#include "formats/AsciiGrid.h"

#include "base/Strings.h"
#include "grid/Map.h"

#include <map>

namespace pathscope {

namespace {

/// A comma is a decimal mark in a line that something else divides.
std::vector<std::string_view> fieldsOf(std::string& line)
{
    if (line.find_first_of(" \t;") != std::string::npos && line.find(", ") == std::string::npos)
        std::ranges::replace(line, ',', '.');
    return split(line, " \t;,");
}

std::optional<double> numberIn(std::string_view field)
{
    return parseNumber<double>(field.substr(field.starts_with('+') ? 1 : 0));
}

} // namespace

bool isAsciiGrid(const FileHead& head)
{
    return head.beginsWith({"ncols", "nrows", "xll", "yll", "cellsize"})
           || (head.isText && head.isNamed({".asc"}));
}

Result<std::string> cleanAsciiGrid(LineReader& lines)
{
    static constexpr std::string_view keys[] = {
        "ncols",     "nrows",    "xllcorner", "xllcenter", "yllcorner",
        "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
    std::map<std::string_view, double> header;
    std::string values;
    std::int64_t count = 0;
    std::optional<Error> firstOddRow;
    lines.setLongestLine(1 << 30);
    while (const auto text = lines.next()) {
        std::string line = lowered(*text);
        const auto fields = fieldsOf(line);
        const auto* const key =
            fields.empty() || count > 0 ? std::end(keys) : std::ranges::find(keys, fields[0]);
        if (key != std::end(keys) && fields.size() == 2 && numberIn(fields[1])) {
            header[*key] = numberIn(fields[1]).value_or(0);
            continue;
        }
        const auto sizeOf = [&](const char* name) {
            return std::isfinite(header[name]) ? std::int64_t(std::clamp(header[name], -1e15, 1e15))
                                               : 0;
        };
        if (count == 0)
            PATHSCOPE_TRY(inFile(lines.name(), Map::checkSize(sizeOf("ncols"), sizeOf("nrows"))));
        for (const std::string_view field : fields) {
            const auto number = numberIn(field);
            if (!number)
                return lines.failHere(Text::tr("{0} is not a number", excerpt(field)));
            // GDAL takes a first row that begins with "nan" for more of the header. A number too
            // large for a float is a void just as well.
            values.append(std::isfinite(*number) ? field : "1e300") += ' ';
        }
        values += '\n';
        count += std::ssize(fields);
        if (!firstOddRow && std::ssize(fields) != sizeOf("ncols"))
            firstOddRow = lines
                              .failHere(Text::tr("this row has {0} cells, but the header gives {1}",
                                                 fields.size(), sizeOf("ncols")))
                              .value();
    }
    PATHSCOPE_TRY(lines.status());
    // The format lets rows wrap, so an odd one is a fault only if the total is wrong too.
    if (const double expected = header["ncols"] * header["nrows"];
        double(count) != expected || count == 0) {
        if (firstOddRow)
            return tl::unexpected(*firstOddRow);
        return lines.failHere(
            Text::tr("the grid has {0} values, but the header gives {1}", count, expected));
    }

    std::string text;
    for (const std::string_view key : keys) {
        if (header.contains(key))
            text += fmt::format("{} {}\n", key, header[key]);
    }
    return text + values;
}

} // namespace pathscope
