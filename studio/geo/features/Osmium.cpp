#include "geo/features/Osmium.h"

#include <osmium/handler.hpp>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/visitor.hpp>

namespace pathscope::gdal {

namespace {

class PbfHandler : public osmium::handler::Handler
{
public:
    explicit PbfHandler(OsmElements& elements)
        : m_elements(elements)
    {}

    void node(const osmium::Node& node)
    {
        if (node.location().valid())
            m_elements.addNode(node.id(), lonLatOf(node.location()), tagsOf(node));
    }

    void way(const osmium::Way& way)
    {
        std::vector<OsmElements::Id> nodes;
        for (const osmium::NodeRef& node : way.nodes())
            nodes.push_back(node.location().valid()
                                ? m_elements.addUnnamedNode(lonLatOf(node.location()))
                                : node.ref());
        m_elements.addWay(way.id(), std::move(nodes), tagsOf(way));
    }

    void relation(const osmium::Relation& relation)
    {
        if (!relation.tags().has_tag("type", "multipolygon"))
            return;
        std::vector<OsmElements::Member> members;
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way)
                members.push_back({member.ref(), member.role() == std::string_view("inner")});
        }
        m_elements.addMultipolygon(relation.id(), std::move(members), tagsOf(relation));
    }

private:
    static Extent lonLatOf(osmium::Location location) { return {location.lon(), location.lat()}; }

    static Tags tagsOf(const osmium::OSMObject& object)
    {
        Tags tags;
        for (const osmium::Tag& tag : object.tags())
            tags.add(tag.key(), tag.value());
        return tags;
    }

    OsmElements& m_elements;
};

osmium::io::file_compression toOsmium(Compression compression)
{
    using enum osmium::io::file_compression;
    if (compression == Compression::None)
        return none;
    return compression == Compression::Gzip ? gzip : bzip2;
}

} // namespace

Result<> readPbf(const std::string& path, OsmElements& elements, const Task& task)
{
    try {
        osmium::thread::Pool pool(1);
        osmium::io::Reader reader(osmium::io::File(path, "pbf"), pool, osmium::io::read_meta::no);
        PbfHandler handler(elements);
        while (osmium::memory::Buffer buffer = reader.read()) {
            PATHSCOPE_TRY(task.advance(double(reader.offset()), double(reader.file_size())));
            osmium::apply(buffer, handler);
        }
        reader.close();
        return {};
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& exception) {
        const std::string_view what = exception.what();
        if (what.find("EOF") != what.npos)
            return fail(Text::tr("the file is cut short"));
        return fail(Text::tr("the PBF data is not valid: {0}", what));
    }
}

Chunks unpacked(const std::string& path, Compression compression, const Task& task)
{
    return
        [=, source = std::shared_ptr<osmium::io::Decompressor>()]() mutable -> Result<std::string> {
            PATHSCOPE_TRY(task.proceed());
            try {
                if (!source)
                    source = osmium::io::CompressionFactory::instance().create_decompressor(
                        toOsmium(compression), osmium::io::detail::open_for_reading(path));
                std::string chunk = source->read();
                if (chunk.empty())
                    source->close();
                return chunk;
            } catch (const osmium::io_error&) {
                return fail(Text::tr("the compressed data is cut short, or fails its checksum"));
            } catch (const std::system_error& error) {
                return fail(error.code().message());
            }
        };
}

} // namespace pathscope::gdal
