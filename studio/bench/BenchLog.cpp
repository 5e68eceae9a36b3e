#include "bench/BenchLog.h"

#include "formats/OutputFile.h"

#include <filesystem>

namespace pathscope {

namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> systemRefuses(const std::string& path)
{
    return cannotWrite(std::generic_category().message(errno), path);
}

/// What an earlier batch left under such a name may be the only complete results.
std::string freeNameBeside(const std::string& path)
{
    std::error_code ignored;
    std::string name = path + ".old";
    for (int number = 2;
         fs::exists(name, ignored) || fs::exists(BenchRecord::pathBeside(name), ignored); ++number)
        name = fmt::format("{}.old{}", path, number);
    return name;
}

/// A link needs no room on the disk, and outlives the file's replacement, which is by renaming.
Result<> linkOrCopy(const std::string& path, const std::string& name)
{
    std::error_code error;
    fs::create_hard_link(fs::canonical(path, error), name, error);
    if (error)
        fs::copy_file(path, name, error);
    return error ? cannotWrite(error.message(), name) : Result<>();
}

} // namespace

bool holdsResults(const std::string& path)
{
    std::error_code error;
    return fs::file_size(path, error) > 0 && !error;
}

BenchLog::BenchLog(std::string path, bool replaces, Notify notify)
    : m_path(std::move(path))
    , m_replaces(replaces)
    , m_notify(std::move(notify))
{}

Result<> BenchLog::addLast(const BenchResults& results)
{
    if (!m_file)
        return begin(results);
    // A measure is known only once it has been reported, and its column needs another header.
    if (m_columns.admit(results.rows.back()))
        return saveBenchResults(results, m_path).and_then([this] { return reopen(); });
    const std::string line = csvLine(m_columns.fieldsOf(results.rows.back()));
    if (std::fwrite(line.data(), 1, line.size(), m_file.get()) == line.size()) {
        m_wholeSize += line.size();
        return {};
    }
    const auto failure = systemRefuses(m_path);
    std::error_code ignored;
    fs::resize_file(m_path, m_wholeSize, ignored);
    return failure;
}

Result<> BenchLog::complete(const BenchResults& results)
{
    PATHSCOPE_TRY(m_file ? results.record.saveBeside(m_path) : begin(results));
    // Without one search that ran to its end, these results are no substitute for any.
    if (std::ranges::any_of(results.rows, [](const BenchRow& row) {
            return row.verdict != Verdict::Failed && row.searchSeconds;
        }))
        dropEarlierResults();
    return {};
}

void BenchLog::abandon(const BenchResults& results)
{
    // Only the counts of rows are new, and a reader can do without them.
    if (m_file)
        std::ignore = results.record.saveBeside(m_path);
}

Result<> BenchLog::begin(const BenchResults& results)
{
    if (auto saved =
            keepEarlierResults().and_then([&] { return saveBenchResults(results, m_path); });
        !saved) {
        dropEarlierResults(); // They are still in their place.
        return saved;
    }
    if (!m_earlierPath.empty())
        m_notify(Text::tr("the earlier results in {0} are replaced; until this benchmark "
                          "succeeds, they are kept as {1}",
                          m_path, m_earlierPath));
    m_columns = BenchColumns(results.rows);
    return reopen();
}

Result<> BenchLog::reopen()
{
    // Unlike QFile, this gives the system's reason for a short write. "e" keeps it from children.
    m_file.reset(std::fopen(m_path.c_str(), "abe"));
    if (!m_file || std::setvbuf(m_file.get(), nullptr, _IONBF, 0) != 0)
        return systemRefuses(m_path);
    std::error_code error;
    m_wholeSize = fs::file_size(m_path, error);
    return error ? cannotWrite(error.message(), m_path) : Result<>();
}

Result<> BenchLog::keepEarlierResults()
{
    if (!m_replaces || !holdsResults(m_path))
        return {};
    m_earlierPath = freeNameBeside(m_path);
    PATHSCOPE_TRY(linkOrCopy(m_path, m_earlierPath));
    return holdsResults(BenchRecord::pathBeside(m_path))
               ? linkOrCopy(BenchRecord::pathBeside(m_path), BenchRecord::pathBeside(m_earlierPath))
               : Result<>();
}

void BenchLog::dropEarlierResults()
{
    if (m_earlierPath.empty())
        return;
    std::error_code ignored;
    fs::remove(m_earlierPath, ignored);
    fs::remove(BenchRecord::pathBeside(m_earlierPath), ignored);
}

} // namespace pathscope
