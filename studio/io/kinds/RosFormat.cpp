#include "formats/TextFile.h"
#include "io/kinds/Kinds.h"
#include "io/pictures/Picture.h"
#include "io/pictures/RobotMaps.h"

#include <filesystem>

namespace pathscope {

namespace {

Result<RosConfig> readRosConfig(const std::string& path)
{
    return readWholeText(path, 1 << 20).and_then(parseRosConfig);
}

/// ROS 1 saves the absolute path that the picture had, and the two files then travel together.
std::optional<std::string> pictureOf(const std::string& path, const RosConfig& config)
{
    const auto named = fileNamedBy(path, config.image);
    return named ? named : fileNamedBy(path, foreignFileNameOf(config.image));
}

class RosFormat : public FileFormat
{
public:
    RosFormat()
        : FileFormat({"ros",
                      Text::tr("ROS map"),
                      Content::Map,
                      {".yaml", ".yml"},
                      {".yaml"},
                      {Choice::Robot}})
    {}

    Match match(const FileHead& head) const override
    {
        const bool hasKeys = head.mentions("image")
                             && (head.mentions("resolution") || head.mentions("occupied_thresh"));
        return matchIf(hasKeys && head.mentions(":") && !head.mentions("events")
                           && !head.beginsWith({"{", "<"}),
                       Match::Certain);
    }

    Paths companionsOf(const std::string& path, const OpenOptions&) const override
    {
        const auto picture = pictureOf(path, readRosConfig(path).value_or(RosConfig()));
        return picture ? Paths{*picture} : Paths();
    }

    Paths filesWrittenFor(const std::string& path) const override
    {
        return {path, std::filesystem::path(path).replace_extension(".pgm")};
    }

    Result<> save(const Project& project, const std::string& path, const Task&) const override
    {
        auto files = inFile(path, occupancyOf(project.problem.map));
        PATHSCOPE_TRY(files);
        const std::string picture = filesWrittenFor(path).back();
        files->config.image = fileNameOf(picture);
        // Nested, so that a failure in either leaves both earlier files in place.
        return writeFile(picture, [&](const ByteSink& sink) {
            return sink(files->picture).and_then([&] {
                return writeFile(path, rosConfigText(files->config));
            });
        });
    }

    Result<Problem> roundTrip(const Problem& problem) const override
    {
        return occupancyOf(problem.map).map([](const OccupancyFiles& files) {
            return robotMapOf(files.config, QImage::fromData(QByteArrayView(files.picture), "PGM"),
                              {})
                .problem;
        });
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task&) const override
    {
        const auto config = readRosConfig(path);
        PATHSCOPE_TRY(config);
        const auto picture = pictureOf(path, *config);
        if (!picture)
            return fail(Text::tr("its picture, {0}, is not in its folder", config->image));
        return readPicture(*picture).map(
            [&](const QImage& pixels) { return robotMapOf(*config, pixels, options); });
    }
};

} // namespace

void addRosFormat(FormatList& list)
{
    list.push_back(std::make_unique<RosFormat>());
}

} // namespace pathscope
