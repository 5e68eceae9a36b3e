#pragma once

#include "geo/features/Feature.h"

#include <map>

namespace pathscope::gdal {

/// The features of a file that are not drawn, and why.
class Omissions
{
public:
    void add(const Feature& feature);

    Notes notes() const;
    /// For a file of which nothing is drawn.
    std::string cause() const;

private:
    std::map<std::string, std::size_t> m_areasOfUnknownKind;
    bool m_lacksPoints = false;
    bool m_hasBuriedWater = false;
};

} // namespace pathscope::gdal
