#include "formats/DynamicScenario.h"

#include "base/Strings.h"
#include "formats/FileNames.h"

namespace pathscope {

namespace {

/// The words of a text, whatever lines they are on. It keeps the first complaint, and after that
/// has no more words.
class WordReader
{
public:
    explicit WordReader(LineReader& lines)
        : m_lines(lines)
    {}

    /// Empty at the end. Valid until the next call.
    std::string_view next()
    {
        while (m_status && m_taken == m_words.size()) {
            const auto line = m_lines.next();
            m_status = m_lines.status();
            if (!line)
                return {};
            m_words = split(line->starts_with('#') ? "" : *line, " \t\v\f\r");
            m_taken = 0;
        }
        return m_status ? m_words[m_taken++] : std::string_view();
    }

    std::string_view any(const std::string& wanted)
    {
        const std::string_view word = next();
        if (word.empty())
            refuse(word, wanted);
        return word;
    }

    void expect(std::string_view keyword)
    {
        if (const std::string_view word = next(); lowered(word) != keyword)
            refuse(word, excerpt(keyword));
    }

    int whole(int least = 0, int most = INT32_MAX)
    {
        const std::string_view word = next();
        const auto number = parseNumber<int>(word);
        if (number && *number >= least && *number <= most)
            return *number;
        refuse(word, Text::tr("a whole number from {0} to {1}", least, most));
        return least;
    }

    /// As in "height 5 width 7".
    Point size()
    {
        expect("height");
        const int height = whole(1, Map::longestSide);
        expect("width");
        return {whole(1, Map::longestSide), height};
    }

    void refuse(std::string_view word, const std::string& wanted)
    {
        complain(word.empty() ? Text::tr("the file ends where it should have: {0}", wanted)
                              : Text::tr("{0} stands where the file should have: {1}",
                                         excerpt(word), wanted));
    }

    void complain(const std::string& cause)
    {
        if (m_status)
            m_status = m_lines.failHere(cause);
    }

    const Result<>& status() const { return m_status; }
    std::uint64_t line() const { return m_lines.lineNumber(); }

private:
    LineReader& m_lines;
    std::vector<std::string_view> m_words;
    std::size_t m_taken = 0;
    Result<> m_status;
};

MapHistory::Piece readPiece(WordReader& words)
{
    MapHistory::Piece piece{words.size()};
    words.expect("map");
    for (int y = 0; y < piece.size.y && words.status(); ++y) {
        const std::string_view row = words.next();
        if (std::ssize(row) != piece.size.x || row.find_first_not_of(".GS@OTW") != row.npos)
            words.refuse(row, Text::tr("a row of {0} cells, each one of {1}", piece.size.x,
                                       ". G S @ O T W"));
        for (const char symbol : row)
            piece.tiles.push_back(symbol == '.' || symbol == 'G' || symbol == 'S' ? Tile::Floor
                                                                                  : Tile::Wall);
    }
    return piece;
}

Result<std::vector<MapHistory::Piece>> readPieces(LineReader& lines)
{
    WordReader words(lines);
    for (const char* keyword : {"type", "patch", "patches"})
        words.expect(keyword);
    const int count = words.whole(0, DynamicScenario::mostCommands);
    std::vector<MapHistory::Piece> pieces;
    for (int index = 0; index < count && words.status(); ++index) {
        words.expect("patch");
        words.expect(std::to_string(index));
        pieces.push_back(readPiece(words));
    }
    if (!words.next().empty())
        words.complain(Text::tr("the file goes on after the {0} patches of its header", count));
    return words.status().map([&] { return std::move(pieces); });
}

class DynamicScenarioReader
{
public:
    explicit DynamicScenarioReader(LineReader& lines)
        : m_words(lines)
    {}

    Result<DynamicScenario> read(const PatchOpener& openPatches)
    {
        const std::string patchName = readHeader();
        PATHSCOPE_TRY(m_words.status());
        auto patches = openPatches(patchName);
        PATHSCOPE_TRY(patches);
        auto pieces = readPieces(*patches);
        PATHSCOPE_TRY(pieces);
        m_history.pieces = std::move(*pieces);
        m_scenario.patchFile = patches->name();

        m_words.expect("commands");
        std::size_t count = 0;
        for (std::string_view command; !(command = m_words.next()).empty();) {
            if (++count > DynamicScenario::mostCommands)
                m_words.complain(
                    Text::tr("a scenario has up to {0} commands", DynamicScenario::mostCommands));
            else if (lowered(command) == "p")
                readPlacement();
            else if (lowered(command) == "q")
                readQuery();
            else
                m_words.refuse(command, "P, Q");
        }
        if (m_scenario.queries.empty())
            m_words.complain(Text::tr("the scenario has no rows"));
        return m_words.status().map([this] { return std::move(m_scenario); });
    }

private:
    /// Returns the name of the file of patches.
    std::string readHeader()
    {
        m_words.expect("version");
        m_words.expect("2");
        m_history.size = m_words.size();
        if (const auto fits = Map::checkSize(m_history.size.x, m_history.size.y); !fits)
            m_words.complain(fits.error().cause);
        m_words.expect("cost");
        constexpr int mostCosts = 100;
        m_costCount = m_words.whole(1, mostCosts);
        for (int index = 0; index < m_costCount; ++index) {
            if (lowered(m_words.any("octile")) == "octile")
                m_octileCost = index;
        }
        if (m_octileCost < 0)
            m_words.complain(Text::tr("none of the scenario's costs is named octile"));
        m_words.expect("patch");
        return std::string(m_words.any(Text::tr("the name of the file of patches")));
    }

    void readPlacement()
    {
        m_words.whole(); // A bucket, which only queries need.
        const auto piece = std::size_t(m_words.whole());
        const Point corner{m_words.whole(0, m_history.size.x - 1),
                           m_words.whole(0, m_history.size.y - 1)};
        if (piece >= m_history.pieces.size()) {
            m_words.complain(Text::tr("there is no patch {0}: their file has {1}, from 0", piece,
                                      m_history.pieces.size()));
            return;
        }
        const Point size = m_history.pieces[piece].size;
        if (corner.x + size.x > m_history.size.x || corner.y + size.y > m_history.size.y)
            m_words.complain(Text::tr("patch {0} has {1} x {2} cells, so at {3} it leaves the map",
                                      piece, size.x, size.y, toText(corner)));
        m_patchedCells += m_history.pieces[piece].tiles.size();
        if (m_patchedCells > DynamicScenario::mostPatchedCells)
            m_words.complain(Text::tr("a scenario's patches cover up to {0} cells in all",
                                      DynamicScenario::mostPatchedCells));
        m_history.placements.push_back({piece, corner});
    }

    void readQuery()
    {
        ScenarioRow row{.line = m_words.line(),
                        .index = int(m_scenario.queries.size()),
                        .bucket = m_words.whole(),
                        .mapSize = m_history.size,
                        .start = {m_words.whole(), m_words.whole()},
                        .goal = {m_words.whole(), m_words.whole()}};
        for (int index = 0; index < m_costCount; ++index) {
            const std::string_view word = m_words.next();
            const double cost = parseNumber<double>(word).value_or(NAN);
            if (!(cost >= 0) && cost != -1)
                m_words.refuse(word, Text::tr("a cost, or -1 for no path"));
            if (index == m_octileCost)
                row.cost = cost < 0 ? infiniteCost : cost;
        }
        m_scenario.queries.push_back({row, m_history.placements.size()});
    }

    WordReader m_words;
    DynamicScenario m_scenario;
    MapHistory& m_history = m_scenario.history;
    int m_costCount = 0;
    int m_octileCost = -1;
    std::uint64_t m_patchedCells = 0;
};

} // namespace

void MapHistory::advance(Map& map, std::size_t from, std::size_t to) const
{
    for (const auto& [index, corner] : std::span(placements).subspan(from, to - from)) {
        const Piece& piece = pieces[index];
        for (int y = 0; y < piece.size.y; ++y)
            std::copy_n(&piece.tiles[std::size_t(y) * piece.size.x], piece.size.x,
                        &map.tiles.mutableRow(corner.y + y)[corner.x]);
    }
}

bool isDynamicScenario(LineReader lines)
{
    WordReader words(lines);
    words.expect("version");
    words.next();
    words.expect("height");
    return words.status().has_value();
}

Result<DynamicScenario> readDynamicScenario(LineReader& lines, const PatchOpener& openPatches)
{
    return DynamicScenarioReader(lines).read(openPatches);
}

Result<DynamicScenario> openDynamicScenario(const std::string& path)
{
    auto lines = LineReader::open(path);
    PATHSCOPE_TRY(lines);
    return readDynamicScenario(*lines, [&](const std::string& name) -> Result<LineReader> {
        for (const std::string& place : {name, foreignFileNameOf(name)}) {
            if (const auto file = fileNamedBy(path, place))
                return LineReader::open(*file);
        }
        return lines->failHere(
            Text::tr("the patches {0} are not beside the scenario", excerpt(name)));
    });
}

} // namespace pathscope
