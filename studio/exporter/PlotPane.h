#pragma once

#include "exporter/ExportSettings.h"
#include "plot/AxisScale.h"
#include "render/Typesetting.h"

namespace pathscope {

/// The plot below the maps, which draws itself as the runs play.
class PlotPane
{
public:
    struct Source
    {
        RunPointer run;
        std::shared_ptr<const Series> series;
        QString name;
    };

    /// How far a source's curves are drawn.
    struct Reach
    {
        std::uint64_t iteration = UINT64_MAX;
        std::uint64_t solutions = UINT64_MAX;
    };

    /// Fails, naming the curves that there are, if no run has the one that the settings ask for.
    static Result<PlotPane> make(const std::vector<Source>& sources,
                                 const ExportSettings& settings);

    double heightAt(double width, double textSize) const;
    void paint(QPainter& painter, QRectF rect, double textSize, const Theme& theme,
               const std::vector<Reach>& reaches) const;

private:
    struct Sample
    {
        QPointF value;
        std::uint64_t due = 0; ///< the iteration, or the count of solutions, from which it shows
    };

    struct Curve
    {
        std::size_t source;
        QString name;
        bool isBound = false;
        std::vector<Sample> samples;
    };

    void addCurveOf(const Source& source, std::size_t index, const std::string& name, double span);
    void addCostsOf(const Source& source, std::size_t index);
    void chooseAxes(double span);
    /// Where each curve's entry in the key goes, beneath the heading. None for a lone curve.
    std::vector<QRectF> keyWithin(double width, const Typeface& type) const;
    double headHeight(double width, const Typeface& type) const;
    QPen penOf(const Curve& curve, double textSize, const Theme& theme) const;
    /// Returns the area between the axes.
    QRectF paintAxes(QPainter& painter, QRectF rect, const Typeface& type,
                     const Theme& theme) const;
    void paintCurve(QPainter& painter, const Curve& curve, QRectF area, Reach reach) const;

    bool m_isOverTime = false;
    QString m_heading;
    QString m_xTitle;
    AxisScale m_x;
    AxisScale m_y;
    std::vector<Curve> m_curves;
};

} // namespace pathscope
