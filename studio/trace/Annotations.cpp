#include "trace/Annotations.h"

namespace pathscope {

void Annotations::paint(const Event& event, const Geometry& geometry)
{
    auto layer = std::ranges::find(m_layers, event.textId(), &PaintLayer::textId);
    if (layer == m_layers.end()) {
        if (m_layers.size() == mostPaintLayers)
            return;
        layer = m_layers.insert(layer, {event.textId(), TileGrid<PaintLayer::Tile>(geometry)});
    }
    const Point point = geometry.pointOf(event.node());
    const auto value = float(event.value());
    layer->tiles.edit(point).values[placeInTile(point)] = value;
    if (std::isfinite(value)) {
        layer->least = std::min(layer->least, value);
        layer->most = std::max(layer->most, value);
    }
}

void Annotations::setField(const Event& event, Position index)
{
    auto field = std::ranges::find(m_fields, event.textId(), &FieldColumn::textId);
    if (field == m_fields.end()) {
        if (m_fields.size() == mostFields)
            return;
        field = m_fields.insert(field, {event.textId()});
    }
    field->values.set(event.node(), index);
}

void Annotations::revertTo(const Annotations& earlier)
{
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        if (index < earlier.m_layers.size())
            m_layers[index].tiles = earlier.m_layers[index].tiles;
        else
            m_layers[index].tiles.tiles().clear();
    }
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        if (index < earlier.m_fields.size())
            m_fields[index] = earlier.m_fields[index];
        else
            m_fields[index].values.tiles.clear();
    }
}

void Annotations::freeze()
{
    for (PaintLayer& layer : m_layers)
        layer.tiles.tiles().freeze();
    for (FieldColumn& field : m_fields)
        field.values.tiles.freeze();
}

std::size_t Annotations::bytesReplacedSince(const Annotations& earlier) const
{
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < std::min(m_layers.size(), earlier.m_layers.size()); ++index)
        bytes +=
            m_layers[index].tiles.tiles().bytesReplacedSince(earlier.m_layers[index].tiles.tiles());
    for (std::size_t index = 0; index < std::min(m_fields.size(), earlier.m_fields.size()); ++index)
        bytes +=
            m_fields[index].values.tiles.bytesReplacedSince(earlier.m_fields[index].values.tiles);
    return bytes;
}

} // namespace pathscope
