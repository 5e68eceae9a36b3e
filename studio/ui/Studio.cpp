#include "ui/Studio.h"

#include "ui/Words.h"

namespace pathscope {

Studio::Studio(QWidget& owner)
    : window(owner)
    , actions(owner)
{
    connect(&activities, &Activities::failed, this, &Studio::complain);
    connect(&library, &AlgorithmLibrary::failed, this, &Studio::complain);
    connect(&library, &AlgorithmLibrary::added, &document, &Document::chooseAlgorithm);
    connect(&library, &AlgorithmLibrary::rebuilt, &document, &Document::reloadAlgorithm);
    connect(&library, &AlgorithmLibrary::changed, this, [this] {
        if (const auto astar = library.find("astar"))
            document.offerAlgorithm(*astar);
    });
    connect(&document, &Document::wasReset, this, [this] {
        view.pin(std::nullopt);
        view.select({});
    });
}

Scene Studio::sceneOf(const Track& track) const
{
    Scene scene{problemOf(track), view.style(), track.moment()};
    for (const Track* shown : document.shownTracks()) {
        if (shown->series())
            scene.heatRange.add(heatRangeOf(scene.style.heatMap, *shown->series()));
        if (view.showsDifference() && shown != &track && !scene.other && scene.moment)
            scene.other = shown->moment();
    }
    return scene;
}

} // namespace pathscope
