#include "formats/ProjectMigration.h"

#include "formats/ProjectFile.h"

namespace pathscope {

namespace {

/// Version 1 listed recordings alone, which all opened as kept runs on show.
void fromVersion1(Json& manifest)
{
    for (Json& run : manifest.at("runs"))
        run = {{"bookmarks", run.at("bookmarks")},
               {"isShown", true},
               {"recipe", nullptr},
               {"recording", run}};
    manifest["view"] = Json::object();
}

/// Version 2 had cells alone. Its one block of a route's cells is what such a run still has. Its
/// bookmarks were named after their iterations by the window, which makes no caption.
void fromVersion2(Json& manifest)
{
    for (Json& run : manifest.at("runs")) {
        for (Json& bookmark : run.at("bookmarks")) {
            const std::string name = bookmark.at("name");
            if (name.find(bookmark.at("iteration").dump()) != std::string::npos)
                bookmark["name"] = "";
        }
        if (Json& recording = run.at("recording"); !recording.is_null())
            recording.update({{"nodes", 0},
                              {"shapes", 0},
                              {"lines", 0},
                              {"sources", Json::array()},
                              {"outputPositions", Json::array()},
                              {"hasRealRoute", false},
                              {"wasStopped", false},
                              {"measures", Json::array()},
                              {"improvements", Json::array()}});
    }
}

/// Each leads to the next version.
constexpr std::array migrations{fromVersion1, fromVersion2};
static_assert(migrations.size() + 1 == projectVersion);

} // namespace

Json migratedManifest(Json manifest, std::uint32_t version)
{
    for (; version < projectVersion; ++version)
        migrations.at(version - 1)(manifest);
    return manifest;
}

} // namespace pathscope
