#pragma once

#include "formats/Project.h"
#include "render/Scene.h"

#include <QRectF>
#include <QSize>

namespace pathscope {

enum class MediaFormat { Mp4, WebM, Gif, Frames, Png, Svg, Pdf };
/// Frames go into a folder, and so have none.
inline constexpr std::array<std::string_view, 7> mediaSuffixes{".mp4", ".webm", ".gif", "",
                                                               ".png", ".svg",  ".pdf"};

std::optional<MediaFormat> mediaFormatOf(const std::string& path);
/// For messages: all of them, between spaces.
std::string mediaSuffixList();
/// What the name of an output ends in, unless the user gives one.
std::string usualEndingOf(MediaFormat format);

constexpr bool isFigure(MediaFormat format)
{
    return format >= MediaFormat::Png;
}

/// Every choice of the export dialog, which is also every option of `pathscope export`.
struct ExportSettings
{
    static constexpr QSize defaultSize{1920, 1080};
    static constexpr double defaultFramesPerSecond = 30;
    static constexpr std::size_t mostRuns = 4;
    static constexpr std::size_t mostPanes = 16;
    static constexpr std::string_view costAgainstTime = "cost-time"; ///< as a plot's name

    MediaFormat format = MediaFormat::Mp4;
    /// Without one, a figure is cropped to its content.
    std::optional<QSize> size;
    double widthMillimetres = 160; ///< of a figure
    bool prefersSmall = false;
    int batch = 0; ///< numbered frames written at once; 0 for one per core

    /// With none of these three, the run plays in 5 to 30 s. With only a rate, each iteration is a
    /// frame.
    std::optional<double> framesPerSecond;
    std::optional<std::uint64_t> step;
    std::optional<double> duration;
    bool startsSlowly = false;
    double holdSeconds = 4;
    double pauseSeconds = 2; ///< at each caption
    std::uint64_t firstIteration = 0;
    std::optional<std::uint64_t> lastIteration;
    /// A figure's iterations, side by side. None means the last.
    std::vector<std::uint64_t> iterations;
    bool alignsByProgress = false;

    std::optional<QRectF> view; ///< in cells
    bool followsSearch = false;

    /// The place of a run, from 0. One pane then sets it against the first of the others.
    std::optional<std::size_t> difference;

    /// Runs of many agents show their plans, unless this is set. An iteration is then a time step.
    bool showsSearch = false;
    bool showsTree = false; ///< beside each map, or in its place where nodes have none
    bool foldsTree = false; ///< all but the current branch and the solution

    SceneStyle style;
    std::string title;
    bool showsLegend = true;
    bool showsCounters = true;
    bool showsProgress = false;
    bool showsRulers = false;
    std::string plot;               ///< the name of a curve, if there is to be one
    std::vector<std::string> names; ///< of the runs in their order, instead of their own
    bool showsCaptions = true;
    std::vector<Bookmark> captions; ///< by the iterations of the longest run

    /// Takes the runs' labels and, unless there are captions already, their named bookmarks.
    void takeTextsFrom(const std::vector<SavedRun>& runs);

    /// A tree and a difference are of searches.
    bool showsPlansOf(const std::vector<RunPointer>& runs) const;

    bool isCropped() const { return isFigure(format) && !size; }
    /// The height is 0 if it is cropped.
    QSize pixels() const;
    /// How many iterations of each run are shown at once.
    std::size_t stripLength() const
    {
        return isFigure(format) ? std::max<std::size_t>(iterations.size(), 1) : 1;
    }

    Result<> validate() const;
    /// The options that repeat these settings. The format follows from the output's name.
    std::vector<std::string> arguments() const;

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;
};

} // namespace pathscope
