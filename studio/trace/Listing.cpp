#include "trace/Listing.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

constexpr Listing::Site lineMask = (1U << PATHSCOPE_LINE_BITS) - 1;

std::string_view baseNameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

/// Calls `visit(number, code)` for each line.
void forEachLineOf(std::string_view text, auto visit)
{
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        visit(number, trimmed(text.substr(0, end)));
        text.remove_prefix(end);
    }
}

} // namespace

std::string_view SourceLine::code() const
{
    std::string_view found;
    forEachLineOf(file->text,
                  [&](int line, std::string_view code) { found = line == number ? code : found; });
    return found;
}

std::string SourceLine::name() const
{
    return fmt::format("{}:{}", baseNameOf(file->path), number);
}

void Listing::addFile(SourceFile file)
{
    const std::scoped_lock lock(m_mutex);
    m_files.push_back(std::make_shared<const SourceFile>(std::move(file)));
}

std::vector<std::shared_ptr<const SourceFile>> Listing::files() const
{
    const std::scoped_lock lock(m_mutex);
    return m_files;
}

Result<> Listing::tie(Position event, Site site)
{
    while (site != 0 && m_sites.size() <= event) {
        const Site next = m_sites.size() == event ? site : 0;
        PATHSCOPE_TRY(m_sites.append({&next, 1}));
    }
    return {};
}

std::optional<SourceLine> Listing::lineAt(Site site) const
{
    const std::size_t number = site >> PATHSCOPE_LINE_BITS;
    const std::scoped_lock lock(m_mutex);
    if (number == 0 || number > m_files.size() || (site & lineMask) == 0)
        return std::nullopt;
    return SourceLine{m_files[number - 1], int(site & lineMask)};
}

Listing::Site Listing::siteOf(std::string_view name, std::string_view code) const
{
    const std::size_t colon = name.rfind(':');
    const std::int64_t was = parseNumber<int>(name.substr(colon + 1)).value_or(0);
    Site nearest = 0;
    const std::scoped_lock lock(m_mutex);
    for (Site number = 1; number <= m_files.size(); ++number) {
        if (baseNameOf(m_files[number - 1]->path) != name.substr(0, colon))
            continue;
        forEachLineOf(m_files[number - 1]->text, [&](int line, std::string_view text) {
            if (text == code && Site(line) <= lineMask
                && (nearest == 0 || std::abs(line - was) < std::abs((nearest & lineMask) - was)))
                nearest = number << PATHSCOPE_LINE_BITS | Site(line);
        });
    }
    return nearest;
}

} // namespace pathscope
