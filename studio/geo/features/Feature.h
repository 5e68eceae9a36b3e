// What every reader of features yields, whatever the file.
#pragma once

#include "geo/Gdal.h"
#include "geo/features/Lines.h"
#include "geo/features/Tags.h"

namespace pathscope::gdal {

struct Feature
{
    enum class Shape {
        Lines, ///< a line of one point is a point
        Area,  ///< the lines are its outlines and holes, in any order, and perhaps in pieces
    };

    Tags tags;
    Shape shape = Shape::Lines;
    std::vector<Line> lines;
    bool isFromOsm = true; ///< and so a part of a map of everything, and not the user's choice
};

/// Takes a feature in its file's coordinates, with the way from those to cells.
using FeatureSink = std::function<void(Feature, const Projection&)>;

/// OpenStreetMap, GeoJSON, Shapefile or GeoPackage, told apart by content.
Result<Notes> readFeatures(const std::string& path, const Georeference& place,
                           const FeatureSink& sink, const Task& task);

/// The formats that GDAL reads. `path` must be safe to give to it.
Result<Notes> readVectorLayers(const std::string& path, const Georeference& place,
                               const FeatureSink& sink, const Task& task);

} // namespace pathscope::gdal
