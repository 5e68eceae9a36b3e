#pragma once

#include "base/Result.h"

#include <QWidget>

#include <optional>

namespace pathscope {

struct PlotData
{
    struct Curve
    {
        QString name;
        QColor colour;
        QList<double> x; ///< ascending, for a line
        QList<double> y;
        bool isScatter = false;
        bool usesRightAxis = false;
        bool isStairs = false; ///< each value holds until the next
        bool isDashed = false;
    };

    QString xLabel;
    QString yLabel;
    QString rightLabel;
    bool isLogX = false;
    bool isLogY = false;
    std::vector<Curve> curves;
};

/// The one place that uses QCustomPlot, whose header is slow to compile.
class Plot : public QWidget
{
    Q_OBJECT

public:
    Plot(const QString& id, const QString& name, const QString& placeholder);

    /// What it says while it has no curves.
    void setPlaceholder(const QString& text);
    void setData(PlotData shown);
    const PlotData& plotData() const { return m_data; }
    void setMarker(std::optional<double> x);

    /// As .pdf, .png or .csv.
    Result<> save(const QString& path);

signals:
    /// The left button is down at this x.
    void sought(double x);
    void hovered(std::optional<double> x);
    void pointOpened(int curve, int index);
    void failed(const QString& message);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Parts;

    void applyColours(const QPalette& colours);
    void fitTitles(int height);
    void askAndSave();

    PlotData m_data;
    std::shared_ptr<Parts> m_parts;
};

} // namespace pathscope
