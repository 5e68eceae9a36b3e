#include "trace/Listing.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

constexpr Listing::Site lineMask = (1U << PATHSCOPE_LINE_BITS) - 1;

std::string_view baseNameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

} // namespace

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

std::optional<SourceLine> Listing::lineOf(Position event) const
{
    const Site site = siteOf(event);
    const std::size_t number = site >> PATHSCOPE_LINE_BITS;
    const std::scoped_lock lock(m_mutex);
    if (number == 0 || number > m_files.size() || (site & lineMask) == 0)
        return std::nullopt;
    return SourceLine{m_files[number - 1], int(site & lineMask)};
}

Listing::Site Listing::siteNamed(std::string_view name) const
{
    const std::size_t colon = name.rfind(':');
    const auto line = parseNumber<Site>(name.substr(colon + 1));
    const std::scoped_lock lock(m_mutex);
    for (std::size_t index = 0; line && *line <= lineMask && index < m_files.size(); ++index) {
        if (baseNameOf(m_files[index]->path) == name.substr(0, colon))
            return Site(index + 1) << PATHSCOPE_LINE_BITS | *line;
    }
    return 0;
}

} // namespace pathscope
