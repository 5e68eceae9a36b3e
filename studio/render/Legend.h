#pragma once

#include "render/Scene.h"

#include <QPainter>

namespace pathscope {

struct GroundCensus;

/// A key to the colours that a scene's run uses at any time, so that it holds still in a video.
class Legend
{
public:
    /// A still picture needs a key only to the paths that its own moments have.
    Legend(const std::vector<Scene>& scenes, double textSize, bool isStill = false);

    /// Entries wrap into as many lines as they need.
    QSizeF sizeWithin(double width) const;
    void paint(QPainter& painter, QRectF rect) const;

    friend bool operator==(const Legend&, const Legend&) = default;

private:
    enum class Swatch {
        Square,
        Outline,
        Line,
        HollowLine,
        Dashes,
        Ramp,
        Hatching,
        Road,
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
        QRgb dot = 0; ///< of real nodes with this look, or of the lines on a piece of ground

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// Returns the entry, which may have been there already.
    Entry& add(Swatch swatch, QRgb colour, const std::string& label, const std::string& lead = {});
    void addDifference(const Scene& scene);
    void addLooks(const std::vector<Scene>& scenes);
    void addLook(const Scene& scene, Look look);
    void addPaths(const Scene& scene, bool isStill);
    void addRobot(const Scene& scene, bool isStill);
    void addFogAndChanges(const Scene& scene, const GroundCensus& census);
    void addGround(const Scene& scene);
    void addWeights(const GroundCensus& census);
    void addTerrain(const Scene& scene, const GroundCensus& census);
    void paintGroundSwatch(QPainter& painter, const Entry& entry, QRectF swatch) const;
    void addLayers(const std::vector<Scene>& scenes);
    double widthOf(const Entry& entry) const;
    std::vector<std::vector<Entry>> linesWithin(double width) const;
    double widthOf(const std::vector<Entry>& line) const;
    void paintEntry(QPainter& painter, const Entry& entry, QRectF rect) const;

    const Theme* m_theme;
    double m_unit;
    QFont m_font;
    std::vector<Entry> m_entries;
};

} // namespace pathscope
