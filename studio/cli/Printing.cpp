#include "cli/Printing.h"

#include "base/Strings.h"
#include "cli/Command.h"

namespace pathscope::cli {

void printSummaryLines(const Json& summary)
{
    std::size_t width = 10;
    for (const auto& item : summary.items())
        width = std::max(width, item.key().size());
    for (const auto& [key, value] : summary.items()) {
        const auto text = value.is_string() ? value.get<std::string>() : writeJson(value);
        if (!value.is_null() && !text.empty())
            fmt::print("{:<{}} {}\n", key, width, text);
    }
}

void printFaultCount(std::uint64_t total, std::size_t listed)
{
    fmt::print("{} {}{}\n", total, total == 1 ? "fault" : "faults",
               total > listed ? fmt::format(", of which {} are listed", listed) : "");
}

void printLosses(const std::string& output, const std::vector<std::string>& losses)
{
    if (!losses.empty())
        printNotices(
            {fmt::format("{} cannot hold, and so loses: {}", output, joined(losses, "; "))});
}

} // namespace pathscope::cli
