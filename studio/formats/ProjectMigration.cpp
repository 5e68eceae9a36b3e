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

/// Each leads to the next version.
constexpr std::array migrations{fromVersion1};
static_assert(migrations.size() + 1 == projectVersion);

} // namespace

Json migratedManifest(Json manifest, std::uint32_t version)
{
    for (; version < projectVersion; ++version)
        migrations.at(version - 1)(manifest);
    return manifest;
}

} // namespace pathscope
