#pragma once

#include "chart/Chart.h"

class QLabel;
class QScrollArea;
class QStackedLayout;
class QToolButton;

namespace pathscope {

/// A chart in the window, which says what to do when it is empty.
class Plot : public QWidget
{
    Q_OBJECT

public:
    Plot(const QString& id, const QString& name, const QString& placeholder);

    /// What it says while it has no curves.
    void setPlaceholder(const QString& text);
    void setData(PlotData shown);
    const PlotData& plotData() const { return m_data; }
    const PlotLayout& plotLayout() const { return m_chart.layout(); }
    void setMarker(std::optional<double> x) { m_chart.setMarker(x); }

    /// For a panel that has its own.
    void hideExportButton();
    /// As .pdf, .svg, .png or .csv.
    Result<> save(const QString& path) const;

signals:
    /// The left button is down at this x.
    void sought(double x);
    void hovered(std::optional<double> x);
    void pointOpened(const pathscope::BenchRow& row);
    void failed(const QString& message);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    double shareAt(QPointF position) const;
    const BenchRow* rowAt(QPointF position) const;
    void handleMouse(const QMouseEvent& mouse);
    void zoom(const QWheelEvent& wheel);
    void askAndSave();

    PlotData m_data;
    std::optional<AxisScale> m_zoom;
    Chart m_chart;
    QLabel* m_hint;
    QScrollArea* m_area;
    QStackedLayout* m_pages = nullptr;
    QToolButton* m_exportButton = nullptr;
};

} // namespace pathscope
