#include "exporter/Furnishing.h"

#include "exporter/North.h"

namespace pathscope {

void furnishMaps(std::span<Composition::Pane> panes, const ExportSettings& settings,
                 double textSize)
{
    const Map* furnished = nullptr;
    for (Composition::Pane& pane : panes) {
        const Map& map = pane.scene.problem.map;
        if (!map.terrain || !pane.showsMap || (furnished && !pane.camera && map == *furnished))
            continue;
        furnished = &map;
        pane.scene.furniture = {textSize * 0.8};
        if (settings.style.shows(MapLayer::Scale))
            pane.scene.furniture->north = northIn(map, settings.view.value_or(toRect(map.area())));
    }
}

} // namespace pathscope
