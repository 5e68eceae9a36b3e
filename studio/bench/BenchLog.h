#pragma once

#include "bench/BenchColumns.h"
#include "bench/BenchFiles.h"

#include <cstdio>

namespace pathscope {

using Notify = std::function<void(const std::string& note)>;

/// Keeps a CSV file up with a batch, so that an interrupted one loses no row. It touches nothing
/// until there is a row to write, and the file never ends in part of one.
class BenchLog
{
public:
    /// With `replaces`, what the file holds is not among the results. It is then kept under
    /// another name until the batch is complete, which `notify` is told.
    BenchLog(std::string path, bool replaces, Notify notify);

    /// Writes the last of the rows.
    Result<> addLast(const BenchResults& results);
    /// After a batch that asked all its queries.
    Result<> complete(const BenchResults& results);
    /// After one that did not.
    void abandon(const BenchResults& results);

private:
    Result<> begin(const BenchResults& results);
    Result<> reopen();
    Result<> keepEarlierResults();
    void dropEarlierResults();

    struct Closer
    {
        void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
    };

    std::string m_path;
    bool m_replaces;
    Notify m_notify;
    std::string m_earlierPath;
    std::unique_ptr<std::FILE, Closer> m_file;
    BenchColumns m_columns;
    std::uintmax_t m_wholeSize = 0;
};

/// Whether writing there would replace anything.
bool holdsResults(const std::string& path);

} // namespace pathscope
