// Unpacks a file of features, and hands it to the reader for what is inside.
#include "formats/FileHead.h"
#include "geo/features/OsmElements.h"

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

/// `path` must be absolute: libosmium would fetch a name that looks like a URL.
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

osmium::io::file_compression compressionOf(const FileHead& head)
{
    using enum osmium::io::file_compression;
    if (head.hasSignature({"\x1F\x8B"}))
        return gzip;
    return head.hasSignature({"BZh"}) ? bzip2 : none;
}

Chunks unpacked(const std::string& path, osmium::io::file_compression compression, const Task& task)
{
    return
        [=, source = std::shared_ptr<osmium::io::Decompressor>()]() mutable -> Result<std::string> {
            PATHSCOPE_TRY(task.proceed());
            try {
                if (!source)
                    source = osmium::io::CompressionFactory::instance().create_decompressor(
                        compression, osmium::io::detail::open_for_reading(path));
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

Result<std::string> allOf(const Chunks& chunks)
{
    for (std::string text;;) {
        const auto chunk = chunks();
        PATHSCOPE_TRY(chunk);
        if (chunk->empty())
            return text;
        text += *chunk;
    }
}

} // namespace

Result<Notes> readFeatures(const std::string& path, const Georeference& place,
                           const FeatureSink& sink, const Task& task)
{
    const auto local = localPath(path);
    PATHSCOPE_TRY(local);
    const auto head = FileHead::of(path);
    PATHSCOPE_TRY(head);
    const auto compression = compressionOf(*head);
    const auto start = unpacked(*local, compression, task)();
    PATHSCOPE_TRY(start);
    const Chunks chunks = unpacked(*local, compression, task);
    // Past any byte order mark, white space, and the zeros of UTF-16.
    using namespace std::string_view_literals;
    const std::size_t first = start->find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n\0"sv);
    const auto beginsWith = [&](char mark) {
        return first != std::string::npos && (*start)[first] == mark;
    };
    const auto mentions = [&](std::string_view word, std::size_t within) {
        return start->find(word) < within;
    };

    OsmElements elements;
    if (mentions("OSMHeader", 16)) {
        PATHSCOPE_TRY(readPbf(*local, elements, task));
    } else if (beginsWith('<')) {
        PATHSCOPE_TRY(readOsmXml(chunks, elements));
    } else if (beginsWith('{') && mentions("\"elements\"", 2000) && !mentions("\"Feature", 2000)) {
        PATHSCOPE_TRY(allOf(chunks).and_then(
            [&](const std::string& text) { return readOverpassJson(text, elements); }));
    } else if (compression != osmium::io::file_compression::none) {
        const MemoryFolder folder;
        return allOf(chunks).and_then([&](const std::string& bytes) {
            return readVectorLayers(folder.add(std::filesystem::path(path).stem(), bytes), place,
                                    sink, task);
        });
    } else {
        return readVectorLayers(head->hasSignature({"PK"}) ? "/vsizip/{" + *local + '}' : *local,
                                place, sink, task);
    }
    return elements.assemble(place, sink, task);
}

} // namespace pathscope::gdal
