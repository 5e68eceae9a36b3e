#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

class GeoJsonFeatures : public FileFormat
{
public:
    GeoJsonFeatures()
        : FileFormat({"geojson", "GeoJSON", Content::Features, {".geojson", ".json"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.beginsWith({"{"})
                           && (head.mentions("\"featurecollection\"")
                               || head.mentions("\"geometry\"") || head.isNamed({".geojson"})),
                       Match::Certain);
    }
};

class OsmFeatures : public FileFormat
{
public:
    OsmFeatures()
        : FileFormat({"osm", "OpenStreetMap", Content::Features, {".osm", ".pbf"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.beginsWith({"<"}) || head.isNamed({".pbf"}), Match::Certain);
    }
};

} // namespace

void addFeatureFormats(FormatList& list)
{
    list.push_back(std::make_unique<GeoJsonFeatures>());
    list.push_back(std::make_unique<OsmFeatures>());
}

} // namespace pathscope
