#include "bench/Contenders.h"

#include "base/Strings.h"
#include "bench/Sweep.h"
#include "formats/FileNames.h"
#include "solvers/Catalogue.h"

#include <set>

namespace pathscope {

namespace {

Result<std::vector<Variant>> variantsOf(const Entrant& entrant, const std::string& moreSettings)
{
    return entrant.isProgram
               ? variantsOfCommand(entrant.text)
               : variantsOfSettings(splitSpecification(entrant.text).settings + moreSettings);
}

Result<Algorithm> algorithmOf(const Entrant& entrant, const Variant& variant, Algorithm plain)
{
    if (entrant.isProgram)
        return programAlgorithm(variant.text);
    return plain.setAll(variant.text).map([&] { return plain; });
}

} // namespace

Entrant entrantOf(const Algorithm& algorithm)
{
    return algorithm.isProgram() ? Entrant{anchoredCommand(algorithm.command), true}
                                 : Entrant{specificationOf(algorithm)};
}

std::string anchoredCommand(const std::string& command)
{
    return withWordsChanged(command, [](const std::string& word) {
        return isFile(word) ? absolutePathOf(word) : word;
    });
}

std::string withWordsChanged(const std::string& command,
                             const std::function<std::string(const std::string&)>& change)
{
    const std::vector<std::string> given = splitCommand(command);
    std::vector<std::string> words;
    std::ranges::transform(given, std::back_inserter(words), change);
    if (words == given)
        return command;
    // Not as for a shell, since a sweep's braces must stay bare.
    for (std::string& word : words) {
        if (word.empty() || word.find_first_of(" \t'\"") != std::string::npos)
            word = '"' + pathFromQt(pathToQt(word).replace('"', R"("'"'")")) + '"';
    }
    return joined(words, " ");
}

Result<std::size_t> variantCountOf(const Entrant& entrant)
{
    return variantsOf(entrant, {}).map([](const auto& variants) { return variants.size(); });
}

Result<std::vector<Contender>> contendersOf(const Entrant& entrant, const Algorithm& plain,
                                            const std::vector<std::string>& assignments)
{
    std::string more;
    for (const std::string& assignment : assignments)
        more += plain.hasParameter(assignment) ? ',' + assignment : "";
    const auto variants = variantsOf(entrant, more);
    PATHSCOPE_TRY(variants);
    const std::vector<std::string>& labels = entrant.labels;
    if (labels.size() > 1 && labels.size() != variants->size())
        return fail(Text::tr("{0} has {1} labels, but takes one, or one for each of its variants: "
                             "{2}",
                             entrant.text, labels.size(), variants->size()));

    std::vector<Contender> contenders;
    for (const Variant& variant : *variants) {
        auto algorithm = algorithmOf(entrant, variant, plain);
        PATHSCOPE_TRY(algorithm);
        if (labels.size() == 1)
            PATHSCOPE_TRY(checkPlaceholders(labels[0], variant));
        Contender contender{std::move(*algorithm)};
        if (!labels.empty())
            contender.label = trimmed(labels.size() == 1 ? labelOfVariant(labels[0], variant)
                                                         : labels[contenders.size()]);
        contenders.push_back(std::move(contender));
    }
    return contenders;
}

Result<std::vector<Contender>> loadContenders(const std::vector<Entrant>& entrants,
                                              const std::vector<std::string>& assignments,
                                              const std::string& interpreter, const Task& task)
{
    std::vector<Algorithm> plain;
    for (const Entrant& entrant : entrants) {
        auto algorithm = entrant.isProgram ? programAlgorithm(entrant.text)
                                           : findAlgorithm(splitSpecification(entrant.text).name,
                                                           task, interpreter);
        PATHSCOPE_TRY(algorithm);
        plain.push_back(std::move(*algorithm));
    }
    PATHSCOPE_TRY(checkAssignments(plain, assignments));
    std::vector<Contender> all;
    for (std::size_t index = 0; index < entrants.size() && all.size() <= mostVariants; ++index) {
        auto contenders = contendersOf(entrants[index], plain[index], assignments);
        PATHSCOPE_TRY(contenders);
        std::ranges::move(*contenders, std::back_inserter(all));
    }
    return checkLabels(all).map([&] { return all; });
}

Result<> checkLabels(const std::vector<Contender>& contenders)
{
    if (contenders.size() > mostVariants)
        return tooManyVariants();
    std::set<std::string_view> labels;
    for (const auto& [algorithm, label] : contenders) {
        if (label.empty() || label.find_first_of("\r\n") != std::string::npos)
            return fail(Text::tr("the label of {0} must be one line of text", algorithm.id));
        if (!labels.insert(label).second)
            return fail(
                Text::tr("two of the algorithms are called {0}; give one of them a label", label));
    }
    return {};
}

} // namespace pathscope
