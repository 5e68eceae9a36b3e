#include "cli/Command.h"

#include "base/Stopwatch.h"
#include "base/Strings.h"
#include "platform/System.h"

#include <future>

namespace pathscope::cli {

CLI::Option* addOption(CLI::App& app, const std::string& names, const std::string& form,
                       const std::string& help,
                       const std::function<Result<>(const std::string&)>& take)
{
    const auto takeAll = [take, names](const CLI::results_t& texts) {
        for (const std::string& text : texts) {
            if (const auto taken = take(text); !taken)
                throw CLI::ValidationError(names, taken.error().message());
        }
        return true;
    };
    return app.add_option(names, takeAll, help)
        ->type_name(form)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addRepeated(CLI::App& app, const char* names, const char* form, const char* help,
                 std::vector<std::string>& into, bool takesLists)
{
    app.add_option(names, into, help)->type_name(form)->allow_extra_args(takesLists);
}

Result<std::vector<double>> parseNumbers(const std::string& text, std::string_view separators,
                                         std::size_t least, std::size_t most)
{
    std::vector<double> numbers;
    for (const std::string_view piece : split(text, separators)) {
        const auto number = parseNumber<double>(piece);
        if (!number || std::isnan(*number))
            return fail(fmt::format("{} is not a number", excerpt(piece)));
        numbers.push_back(*number);
    }
    if (numbers.size() < least || numbers.size() > most)
        return fail(fmt::format("{} has the wrong number of values; see --help", excerpt(text)));
    return numbers;
}

Result<std::int64_t> parseWhole(std::string_view text, std::int64_t least, std::int64_t most)
{
    const auto number = parseNumber<std::int64_t>(text);
    if (!number || *number < least || *number > most)
        return fail(
            fmt::format("{} is not a whole number from {} to {}", excerpt(text), least, most));
    return *number;
}

void addChoice(CLI::App& app, const char* name, const std::string& help,
               std::span<const std::string_view> ids, const std::function<void(std::size_t)>& take)
{
    const std::vector<std::string> choices(ids.begin(), ids.end());
    addOption(app, name, "NAME", help + ": " + joined(choices),
              [choices, take](const std::string& text) -> Result<> {
                  for (const std::string_view word : split(text, ",")) {
                      const std::size_t index =
                          std::ranges::find(choices, lowered(word)) - choices.begin();
                      if (index == choices.size())
                          return fail(
                              Text::tr("{0} is not one of {1}", excerpt(word), joined(choices)));
                      take(index);
                  }
                  return {};
              });
}

CLI::Option* addSize(CLI::App& app, const std::string& help,
                     const std::function<void(int, int)>& take)
{
    return addOption(app, "--size", "WxH", help, [take](const std::string& text) -> Result<> {
        const auto sides = split(text, "xX");
        const auto width = sides.size() == 2 ? parseNumber<int>(sides[0]) : std::nullopt;
        const auto height = sides.size() == 2 ? parseNumber<int>(sides[1]) : std::nullopt;
        if (!width || !height)
            return fail(fmt::format("{} is not a size; write it as WxH", excerpt(text)));
        take(*width, *height);
        return {};
    });
}

void addMoves(CLI::App& app, std::optional<bool>& diagonals)
{
    addOption(app, "--moves", "4|8", "Default: 4 for text mazes, 8 for Moving AI maps and terrain",
              [&diagonals](const std::string& text) {
                  diagonals = text == "8";
                  return text == "4" || text == "8" ? Result<>() : fail("there are 4 or 8 moves");
              });
}

void printNotices(const std::vector<std::string>& notices)
{
    for (const std::string& notice : notices)
        fmt::print(stderr, "note: {}\n", notice);
}

void showProgressOf(const Task& task, const std::function<void()>& work)
{
    if (!errorsGoToTerminal()) {
        work();
        return;
    }
    const Stopwatch stopwatch;
    auto result = std::async(std::launch::async, work);
    while (result.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
        if (const double done = task.progress(); done > 0)
            fmt::print(stderr, "\r{:3.0f}%, {:.0f} s left\x1b[K", done * 100,
                       stopwatch.seconds() * (1 - done) / done);
    }
    fmt::print(stderr, "\r\x1b[K");
    result.get();
}

} // namespace pathscope::cli
