// The legend's entries for a plugin's layers, each in the form of what is drawn in it.
#include "base/LocalNames.h"
#include "render/Legend.h"
#include "render/ink/Outline.h"

namespace pathscope {

void Legend::addLayers(const std::vector<Scene>& scenes)
{
    const Scene& first = scenes.front();
    if (first.other || first.layerNames.empty())
        return;
    std::map<std::string, Swatch> forms;
    for (const Scene& scene : scenes) {
        if (scene.state())
            forms.merge(formsOfLayers(scene));
    }
    for (const std::string& name : first.layerNames) {
        const auto form = forms.find(name);
        if (first.style.shows(name) && (form != forms.end() || !m_still))
            add(form == forms.end() ? Swatch::Square : form->second,
                first.style.colourOf(name, first.layerNames), localName(name));
    }
}

std::map<std::string, Legend::Swatch> Legend::formsOfLayers(const Scene& scene) const
{
    const auto formOf = [](const Shape& shape) {
        const bool isFilled = shape.has(PATHSCOPE_FILLED);
        switch (shape.type) {
        case PATHSCOPE_LINE:
            return Swatch::ThinLine;
        case PATHSCOPE_ARROW:
            return Swatch::Arrow;
        case PATHSCOPE_TEXT:
            return Swatch::Letters;
        case PATHSCOPE_CIRCLE:
            return isFilled ? Swatch::Dot : Swatch::Ring;
        default:
            return isFilled ? Swatch::Square : Swatch::Outline;
        }
    };
    const Run& run = *scene.moment->run;
    const Drawing& drawing = scene.state()->drawing();
    std::map<std::uint32_t, Swatch> forms;
    for (const PaintLayer& layer : scene.state()->paintLayers()) {
        if (!layer.tiles.isEmpty())
            forms.emplace(layer.textId, Swatch::Square);
    }
    // The window asks often, so it looks only at both ends of a long drawing, and at samples
    // between.
    constexpr std::uint32_t samples = 2000;
    const std::uint32_t count = m_still ? drawing.drawnCount : run.shapes().size();
    for (std::uint32_t id = 0; id < count;) {
        const Shape shape = run.shapes()[id];
        if (!forms.contains(shape.layer)
            && (!m_still || isOnShow(drawing, NodesInFocus::of(scene), id, shape)))
            forms.emplace(shape.layer, formOf(shape));
        const bool takesEach = m_still || id < samples || count - id <= samples;
        id = takesEach ? id + 1 : std::min(id + count / samples, count - samples);
    }
    std::map<std::string, Swatch> named;
    for (const auto& [textId, form] : forms)
        named.emplace(run.text(textId), form);
    return named;
}

void Legend::paintLayerSwatch(QPainter& painter, const Entry& entry, QRectF swatch) const
{
    const auto at = [&](double x, double y) {
        return swatch.topLeft() + QPointF(x, y) * swatch.width();
    };
    painter.setPen(
        QPen(QColor(entry.colour), m_unit * 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(entry.dot != 0 ? QBrush(QColor(entry.dot)) : QBrush());
    if (entry.swatch == Swatch::Outline)
        painter.drawRect(QRectF(at(0.08, 0.08), at(0.92, 0.92)));
    if (entry.swatch == Swatch::Ring)
        painter.drawEllipse(QRectF(at(0.08, 0.08), at(0.92, 0.92)));
    if (entry.swatch == Swatch::ThinLine || entry.swatch == Swatch::Arrow)
        painter.drawLine(at(0.08, 0.8), at(0.92, 0.2));
    if (entry.swatch == Swatch::Letters)
        painter.drawText(swatch, Qt::AlignCenter | Qt::TextDontClip, "Aa");
    painter.setBrush(QColor(entry.colour));
    if (entry.swatch == Swatch::Arrow)
        painter.drawPolygon(QPolygonF{{at(0.92, 0.2), at(0.58, 0.27), at(0.74, 0.5)}});
    if (entry.swatch == Swatch::Tag) {
        painter.drawRoundedRect(QRectF(at(0, 0.2), at(1, 0.8)), m_unit * 0.12, m_unit * 0.12);
        painter.setPen(QColor(m_theme->floor));
        painter.setFont(sceneFont(m_unit * 0.7, QFont::DemiBold));
        painter.drawText(swatch, Qt::AlignCenter | Qt::TextDontClip, "+2");
    }
    if (entry.swatch == Swatch::Dot)
        painter.drawEllipse(swatch.center(), m_unit * 0.22, m_unit * 0.22);
}

} // namespace pathscope
