#pragma once

#include "render/Scene.h"

#include <QPainter>

namespace pathscope {

/// A key to the colours that a scene's run uses at any time, so that it holds still in a video.
class Legend
{
public:
    /// A still picture of the end needs no key to the steps before it.
    Legend(const std::vector<Scene>& scenes, double textSize, bool isStill = false);

    /// Entries wrap into as many lines as they need.
    QSizeF sizeWithin(double width) const;
    void paint(QPainter& painter, QRectF rect) const;

    friend bool operator==(const Legend&, const Legend&) = default;

private:
    enum class Swatch { Square, Dot, Outline, Line, HollowLine, Ramp, Start, Goal, Observer };

    struct Entry
    {
        Swatch swatch;
        QRgb colour;
        QString label;
        QString lead; ///< before the swatch

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    void add(Swatch swatch, QRgb colour, const std::string& label, const std::string& lead = {});
    void addSearch(const Scene& scene, bool isStill);
    void addLook(const Scene& scene, Look look, const std::string& label);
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
