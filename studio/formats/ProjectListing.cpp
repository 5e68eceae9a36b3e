#include "formats/ProjectListing.h"

namespace pathscope {

namespace {

constexpr Position sitesInBatch = 1 << 16;

} // namespace

Json describeListing(const Run& run)
{
    Json sources = Json::array();
    for (const auto& file : run.listing().files())
        sources.push_back({{"path", file->path}, {"text", file->text}});
    const Printout printout = run.printout();
    Json positions = Json::array();
    for (const Printout::Line& line : printout.lines())
        positions.push_back(line.position == Printout::untied ? Json() : Json(line.position));
    return {{"sources", sources}, {"output", printout.text()}, {"outputPositions", positions}};
}

void readListing(const Json& json, Run& run)
{
    for (const Json& file : json.at("sources"))
        run.listing().addFile({file.at("path"), file.at("text")});
    const Json& positions = json.at("outputPositions");
    const std::string output = json.at("output");
    for (std::size_t begin = 0, line = 0; begin < output.size(); ++line) {
        const std::size_t end = std::min(output.find('\n', begin), output.size() - 1) + 1;
        const bool isTied = line < positions.size() && !positions.at(line).is_null();
        run.addOutput(std::string_view(output).substr(begin, end - begin),
                      isTied ? Position(positions.at(line)) : Printout::untied);
        begin = end;
    }
}

Result<> writeSites(const Listing& listing, Position count, const ByteSink& sink)
{
    for (Position done = 0; done < count;) {
        std::vector<Listing::Site> batch(std::min(sitesInBatch, count - done));
        for (Listing::Site& site : batch)
            site = listing.siteOf(done++);
        PATHSCOPE_TRY(sink(bytesOf(batch.data(), batch.size())));
    }
    return {};
}

Result<> readSites(Listing& listing, Position count, const ByteSource& source)
{
    for (Position done = 0; done < count;) {
        std::vector<Listing::Site> batch(std::min(sitesInBatch, count - done));
        PATHSCOPE_TRY(source(bufferOf(batch.data(), batch.size())));
        for (const Listing::Site site : batch)
            PATHSCOPE_TRY(listing.tie(done++, site));
    }
    return {};
}

} // namespace pathscope
