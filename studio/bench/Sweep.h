// Lists and ranges in braces: weight={1,1.5,2}, seed={1..10} and weight={1..2..0.25}.
#pragma once

#include "base/Result.h"

#include <vector>

namespace pathscope {

/// The most algorithms that one benchmark compares.
inline constexpr std::size_t mostVariants = 1000;

tl::unexpected<Error> tooManyVariants();

/// The values of what a pair of braces holds. Over `mostVariants` of them fail with `tooMany`.
Result<std::vector<std::string>> valuesOfList(const std::string& list, const Error& tooMany);

/// A text with one value in place of each pair of braces.
struct Variant
{
    std::string text;
    std::vector<std::pair<std::string, std::string>> choices; ///< names, with their values
};

/// Every combination of settings such as "a={1,2},b=x". The last braces change first.
Result<std::vector<Variant>> variantsOfSettings(const std::string& settings);
/// The same for a program's command. Braces mean much else there, so they count only if they hold a
/// list or range, and are a whole word or follow its "=". A value is named by the word before it.
Result<std::vector<Variant>> variantsOfCommand(const std::string& command);

/// What the settings give a parameter, without braces. Empty if they do not name it.
std::string valuesOf(const std::string& settings, std::string_view parameter);
/// The reverse: NAME=VALUES, with braces if there are several.
std::string settingOf(std::string_view parameter, std::string_view values);

/// Fails if the label has a word in braces that names none of a sweep's parameters, while one of
/// those is left out.
Result<> checkPlaceholders(const std::string& label, const Variant& variant);
/// With the variant's value in place of each {NAME}, and its other choices in brackets.
std::string labelOfVariant(std::string label, const Variant& variant);

} // namespace pathscope
