#pragma once

#include "render/Scene.h"
#include "render/Typesetting.h"

namespace pathscope {

class GroundCensus;

/// A key to the colours that a scene's run uses at any time, so that it holds still in a video.
class Legend
{
public:
    /// A still picture needs a key only to what its own moments have in the `still` cells. An
    /// `earlier` legend saves counting the ground of its maps again.
    Legend(const std::vector<Scene>& scenes, double textSize, std::optional<Area> still = {},
           const Legend* earlier = nullptr);

    /// Entries wrap into as many lines as they need.
    QSizeF sizeWithin(double width) const;
    void paint(QPainter& painter, QRectF rect) const;

    bool looksLike(const Legend& other) const
    {
        return m_theme == other.m_theme && m_unit == other.m_unit && m_entries == other.m_entries;
    }

private:
    enum class Swatch {
        None, ///< on the further lines of a long entry
        Square,
        Shadowed, ///< from here on, pieces of ground
        Pattern,
        Hatching,
        Road,
        Outline, ///< from here on, shapes
        Ring,
        Dot,
        ThinLine,
        Arrow,
        Tag,
        Letters,
        Meeting,
        Line,
        HollowLine,
        Dashes,
        Ramp,
        Start,
        Goal,
        Observer,
        Wait,
        Robot,
        StuckRobot
    };

    struct Entry
    {
        Swatch swatch;
        QRgb colour; ///< 0 for a look that only real nodes have
        QString label;
        QString lead; ///< before the swatch
        QRgb dot = 0; ///< of real nodes with this look, or of what lies on a piece of ground
        std::size_t cover = 0; ///< whose pattern it has
        QRgb (*ramp)(double share, const Theme& theme) = heatColour;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// Returns the entry, which may have been there already.
    Entry& add(Swatch swatch, QRgb colour, const std::string& label, const std::string& lead = {});
    void addDifference(const Scene& scene);
    void addLooks(const std::vector<Scene>& scenes);
    void addLook(const Scene& scene, Look look);
    /// For a look that the ground shows through.
    void addCast(const Scene& scene, Look look);
    void addMarks(const Scene& scene);
    void addPaths(const Scene& scene);
    void addRobot(const Scene& scene);
    void addAgents(const Scene& scene);
    const GroundCensus& censusOf(const Scene& scene);
    void takeCensusesFrom(const Legend& earlier, const std::vector<Scene>& scenes);
    void addFogAndChanges(const Scene& scene, const GroundCensus& census);
    void addGround(const Scene& scene);
    void addWeights(const GroundCensus& census);
    void addTerrain(const Scene& scene, const GroundCensus& census);
    void paintGroundSwatch(QPainter& painter, const Entry& entry, QRectF swatch) const;
    void addLayers(const std::vector<Scene>& scenes);
    /// What each layer looks like, by its name. In a still picture, only those that show.
    std::map<std::string, Swatch> formsOfLayers(const Scene& scene) const;
    void paintLayerSwatch(QPainter& painter, const Entry& entry, QRectF swatch) const;
    Area areaOf(const Scene& scene) const;
    double widthOf(const Entry& entry) const;
    std::vector<std::vector<Entry>> linesWithin(double width) const;
    double widthOf(const std::vector<Entry>& line) const;
    void paintEntry(QPainter& painter, const Entry& entry, QRectF rect) const;

    const Theme* m_theme;
    double m_unit;
    std::optional<Area> m_still;
    std::vector<Entry> m_entries;
    std::vector<std::shared_ptr<const GroundCensus>> m_censuses;
};

} // namespace pathscope
