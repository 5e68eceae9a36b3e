#include "formats/Posthoc.h"
#include "formats/PosthocGraph.h"
#include "formats/PosthocGrid.h"

namespace pathscope {

Result<Opened> openPosthoc(QIODevice& device, const std::string& name,
                           const std::optional<MapSource>& map, const Task& task,
                           RuleChoices chosen)
{
    const auto parseInto = [&](auto& importer) {
        const auto receive = [&](const PosthocEvent& event) { return importer.receive(event); };
        return inFile(name, parsePosthoc(device, receive, task));
    };
    const auto finish = [&](auto& importer, const Result<PosthocHeader>& header) -> Result<Opened> {
        PATHSCOPE_TRY(header);
        PosthocSetting setting{fileNameOf(name), *header, std::nullopt, chosen};
        if (map)
            PATHSCOPE_TRY((*map)(header->problem ? header->problem->terrain : std::nullopt)
                              .map([&](const Problem& problem) { setting.map = problem; }));
        return inFile(name, importer.finish(setting)).map([](const RunPointer& run) {
            return Opened{{run->problem(), {{run}}}};
        });
    };

    // Cells need far less memory than other nodes, and those show within a few events.
    {
        PosthocGridImporter grid;
        const auto header = parseInto(grid);
        if (header ? grid.suits(*header, map.has_value()) : !grid.hasMetOtherNodes())
            return finish(grid, header);
    }
    if (!device.reset())
        return fail(device.errorString().toStdString(), name);
    PosthocGraphImporter graph;
    return finish(graph, parseInto(graph));
}

} // namespace pathscope
