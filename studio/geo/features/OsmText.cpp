// OpenStreetMap as text. GDAL and libosmium both miss what JOSM and Overpass add to it: deleted
// elements, and members with their points in place.
#include "base/Strings.h"
#include "geo/features/OsmElements.h"

#include <expat.h>
#include <nlohmann/json.hpp>

namespace pathscope::gdal {

namespace {

class OsmXmlReader
{
public:
    explicit OsmXmlReader(OsmElements& elements)
        : m_elements(elements)
    {}

    Result<> read(const Chunks& chunks)
    {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(
            m_parser.get(),
            [](void* self, const char* name, const char** attributes) {
                static_cast<OsmXmlReader*>(self)->begin(name, attributes);
            },
            [](void* self, const char* name) { static_cast<OsmXmlReader*>(self)->end(name); });
        XML_SetCharacterDataHandler(m_parser.get(), [](void* self, const char* text, int size) {
            if (auto& remark = static_cast<OsmXmlReader*>(self)->m_remark)
                remark->append(text, size);
        });
        for (bool isLast = false; !isLast;) {
            const auto chunk = chunks();
            PATHSCOPE_TRY(chunk);
            isLast = chunk->empty();
            if (XML_Parse(m_parser.get(), chunk->data(), int(chunk->size()), int(isLast))
                != XML_STATUS_OK)
                refuse(isLast ? Text::tr("the file is cut short")
                              : Text::tr("the XML is not valid: {0}",
                                         XML_ErrorString(XML_GetErrorCode(m_parser.get()))));
            PATHSCOPE_TRY(m_result);
        }
        return {};
    }

private:
    using Id = OsmElements::Id;

    /// A node, way or relation, as far as it has been read.
    struct Element
    {
        Id id = 0;
        bool isDeleted = false;
        std::optional<Extent> position;
        Tags tags;
        bool isMultipolygon = false;
        std::vector<Id> nodes; ///< of a way, or of the member that is being read
        std::optional<OsmElements::Member> member;
        std::vector<OsmElements::Member> members;
    };

    void refuse(const std::string& cause)
    {
        if (m_result)
            m_result = fail(cause, {}, XML_GetCurrentLineNumber(m_parser.get()));
    }

    std::string_view text(std::string_view name) const
    {
        for (const char** pair = m_attributes; *pair; pair += 2) {
            if (pair[0] == name)
                return pair[1];
        }
        return {};
    }

    template <typename Number>
    Number number(std::string_view name, Number limit = std::numeric_limits<Number>::max())
    {
        const auto value = parseNumber<Number>(text(name));
        if (value && *value >= -limit && *value <= limit)
            return *value;
        refuse(Text::tr("{0} is not a valid value of {1}", excerpt(text(name)), name));
        return 0;
    }

    std::optional<Extent> position()
    {
        if (text("lat").empty() && text("lon").empty())
            return std::nullopt;
        return Extent{number("lon", 360.0), number("lat", 90.0)};
    }

    Id nodeOfWay()
    {
        const std::optional<Extent> inPlace = position();
        return inPlace || text("ref").empty() ? m_elements.addUnnamedNode(inPlace)
                                              : number<Id>("ref");
    }

    void begin(std::string_view name, const char** attributes)
    {
        m_attributes = attributes;
        if (std::exchange(m_isAtRoot, false) && name != "osm") {
            refuse(
                Text::tr("this is XML of the kind {0}, and not OpenStreetMap data", excerpt(name)));
        } else if (name == "node" || name == "way" || name == "relation") {
            m_element = {number<Id>("id"), text("action") == "delete" || text("visible") == "false",
                         position()};
        } else if (name == "nd") {
            m_element.nodes.push_back(nodeOfWay());
        } else if (name == "member" && text("type") == "way") {
            m_element.member = {number<Id>("ref"), text("role") == "inner"};
        } else if (name == "remark") {
            m_remark.emplace();
        } else if (name == "tag") {
            m_element.tags.add(text("k"), text("v"));
            m_element.isMultipolygon |= text("k") == "type" && text("v") == "multipolygon";
        }
    }

    void end(std::string_view name)
    {
        if (const auto remark = std::exchange(m_remark, std::nullopt))
            m_elements.addRemark(*remark);
        Element& element = m_element;
        if (element.isDeleted)
            return;
        if (name == "node" && element.position) {
            m_elements.addNode(element.id, *element.position, std::exchange(element.tags, {}));
        } else if (name == "way") {
            m_elements.addWay(element.id, std::exchange(element.nodes, {}),
                              std::exchange(element.tags, {}));
        } else if (name == "member" && element.member) {
            element.members.push_back(*element.member);
            m_elements.addWay(element.member->way, std::exchange(element.nodes, {}));
            element.member.reset();
        } else if (name == "relation" && element.isMultipolygon) {
            m_elements.addMultipolygon(element.id, std::exchange(element.members, {}),
                                       std::exchange(element.tags, {}));
        }
    }

    OsmElements& m_elements;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate(nullptr),
                                                                          XML_ParserFree};
    const char** m_attributes = nullptr;
    bool m_isAtRoot = true;
    Element m_element;
    std::optional<std::string> m_remark; ///< while one is being read
    Result<> m_result;
};

using Overpass = nlohmann::json;

/// Null, which has no items, if the key is absent. Nothing is copied.
const Overpass& partOf(const Overpass& object, const char* key)
{
    static const Overpass nothing;
    return object.contains(key) ? object.at(key) : nothing;
}

std::optional<Extent> positionOf(const Overpass& object)
{
    return object.contains("lat") ? std::optional(Extent{object.at("lon"), object.at("lat")})
                                  : std::nullopt;
}

std::vector<OsmElements::Id> nodesOf(const Overpass& way, OsmElements& elements)
{
    std::vector<OsmElements::Id> nodes;
    for (const Overpass& point : partOf(way, "geometry"))
        nodes.push_back(elements.addUnnamedNode(positionOf(point)));
    if (nodes.empty() && way.contains("nodes"))
        way.at("nodes").get_to(nodes);
    return nodes;
}

void addOverpassElement(const Overpass& element, OsmElements& elements)
{
    Tags tags;
    for (const auto& [key, value] : partOf(element, "tags").items())
        tags.add(key, value.get<std::string>());
    const std::string type = element.at("type");
    if (const auto position = positionOf(element); position && type == "node") {
        elements.addNode(element.at("id"), *position, tags);
    } else if (type == "way") {
        elements.addWay(element.at("id"), nodesOf(element, elements), tags);
    } else if (partOf(partOf(element, "tags"), "type") == "multipolygon") {
        std::vector<OsmElements::Member> members;
        for (const Overpass& member : partOf(element, "members")) {
            if (member.at("type") == "way") {
                members.push_back({member.at("ref"), partOf(member, "role") == "inner"});
                elements.addWay(members.back().way, nodesOf(member, elements));
            }
        }
        elements.addMultipolygon(element.at("id"), members, tags);
    }
}

} // namespace

Result<> readOsmXml(const Chunks& chunks, OsmElements& elements)
{
    return OsmXmlReader(elements).read(chunks);
}

Result<> readOverpassJson(std::string_view text, OsmElements& elements)
{
    // Not readJson(), whose ordered objects copy their members as they grow.
    try {
        const Overpass answer = Overpass::parse(text);
        for (const Overpass& element : answer.at("elements"))
            addOverpassElement(element, elements);
        if (const Overpass& remark = partOf(answer, "remark"); remark.is_string())
            elements.addRemark(remark.get<std::string>());
        return {};
    } catch (const Overpass::exception& exception) {
        const std::string_view what = exception.what();
        return fail(
            Text::tr("not the JSON that was expected: {0}", what.substr(what.find(' ') + 1, 200)));
    }
}

} // namespace pathscope::gdal
