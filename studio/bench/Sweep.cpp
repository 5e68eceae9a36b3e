#include "bench/Sweep.h"

#include "base/Strings.h"

#include <QRegularExpression>

#include <cmath>

namespace pathscope {

namespace {

/// FROM..TO or FROM..TO..STEP, with both ends. It stops once there are too many values.
Result<> addRange(const QString& range, std::vector<std::string>& values)
{
    std::vector<double> numbers;
    for (const QString& piece : range.split(".."))
        numbers.push_back(parseNumber<double>(piece.toStdString()).value_or(NAN));
    const double step = numbers.size() == 3 ? std::abs(numbers[2]) : 1;
    const double span = numbers[1] - numbers[0];
    if (numbers.size() > 3 || !std::isfinite(span + step) || step == 0)
        return fail(Text::tr("{0} is no range; write FROM..TO or FROM..TO..STEP",
                             excerpt(range.toStdString())));
    // So that 1..2..0.1 reaches 2, although ten such steps fall short of it.
    const double steps = std::floor(std::abs(span) / step + 1e-9);
    for (int index = 0; index <= steps && values.size() <= mostVariants; ++index) {
        const double value = numbers[0] + std::copysign(index * step, span);
        values.push_back(shortNumber(std::abs(value) < step * 1e-9 ? 0 : value, 12));
    }
    return {};
}

/// The pattern has the groups "name" and "list", which is what the braces hold.
Result<std::vector<Variant>> variantsOf(const QString& text, const QRegularExpression& pattern)
{
    std::vector<Variant> variants(1);
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const auto values =
            valuesOfList(match.captured("list").toStdString(), tooManyVariants().value());
        PATHSCOPE_TRY(values);
        if (variants.size() * values->size() > mostVariants)
            return tooManyVariants();
        const std::string before =
            text.sliced(done, match.capturedStart("list") - 1 - done).toStdString();
        done = match.capturedEnd("list") + 1;
        for (const Variant& stem : std::exchange(variants, {})) {
            for (const std::string& value : *values) {
                Variant& variant = variants.emplace_back(stem);
                variant.text.append(before).append(value);
                variant.choices.emplace_back(match.captured("name").trimmed().toStdString(), value);
            }
        }
    }
    for (Variant& variant : variants)
        variant.text += text.sliced(done).toStdString();
    return variants;
}

} // namespace

tl::unexpected<Error> tooManyVariants()
{
    return fail(Text::tr("a benchmark compares up to {0} algorithms", mostVariants));
}

Result<std::vector<std::string>> valuesOfList(const std::string& list, const Error& tooMany)
{
    std::vector<std::string> values;
    for (const QString& item : QString::fromStdString(list).split(',')) {
        if (item.contains(".."))
            PATHSCOPE_TRY(addRange(item, values));
        else
            values.push_back(item.trimmed().toStdString());
        if (values.size() > mostVariants)
            return tl::unexpected(tooMany);
    }
    return values;
}

Result<std::vector<Variant>> variantsOfSettings(const std::string& settings)
{
    static const QRegularExpression pattern(R"((?<name>[^:,={}]+)=\s*\{(?<list>[^{}]*)\})");
    return variantsOf(QString::fromStdString(settings), pattern);
}

Result<std::vector<Variant>> variantsOfCommand(const std::string& command)
{
    // What is in quotes is passed over.
    static const QRegularExpression pattern(
        R"((?:'[^']*'|"[^"]*")(*SKIP)(*FAIL)|(?:-*(?<name>[\w.][\w.-]*)[= ]|(?<= )))"
        R"(\{(?<list>[\w.+-]+(?:,|\.\.)[\w.,+-]+)\}(?= |$))");
    // A command that is not UTF-8 would not survive the way through QString.
    if (command.find('{') == std::string::npos)
        return std::vector{Variant{command}};
    return variantsOf(QString::fromStdString(command), pattern);
}

std::string valuesOf(const std::string& settings, std::string_view parameter)
{
    const QRegularExpression pattern(R"([:,]\s*)"
                                         + QRegularExpression::escape(QString::fromUtf8(parameter))
                                         + R"(\s*=\s*(?|\{([^{}]*)\}|([^,]*)))",
                                     QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString::fromStdString(settings)).captured(1).toStdString();
}

std::string settingOf(std::string_view parameter, std::string_view values)
{
    std::vector<std::string> items;
    for (const std::string_view item : split(values, ",;{}"))
        items.emplace_back(trimmed(item));
    std::erase(items, "");
    const std::string list = joined(items, ",");
    const bool isSweep = items.size() > 1 || list.find("..") != std::string::npos;
    return fmt::format("{}={}", parameter, isSweep ? '{' + list + '}' : list);
}

Result<> checkPlaceholders(const std::string& label, const Variant& variant)
{
    static const QRegularExpression word(R"(\{[\w-]+\})");
    const auto stray = word.match(QString::fromStdString(labelOfVariant(label, variant)));
    for (const auto& [name, value] : variant.choices) {
        if (stray.hasMatch() && label.find('{' + name + '}') == std::string::npos)
            return fail(Text::tr("the label has {0}, but what is swept is {1}",
                                 stray.captured().toStdString(), name));
    }
    return {};
}

std::string labelOfVariant(std::string label, const Variant& variant)
{
    std::vector<std::string> others;
    for (const auto& [name, value] : variant.choices) {
        const std::string placeholder = '{' + name + '}';
        if (const std::size_t place = label.find(placeholder); place != std::string::npos)
            label.replace(place, placeholder.size(), value);
        else
            others.push_back(name.empty() ? value : fmt::format("{}={}", name, value));
    }
    return others.empty() ? label : fmt::format("{} ({})", label, joined(others, ","));
}

} // namespace pathscope
