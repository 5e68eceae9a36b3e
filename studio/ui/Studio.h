#pragma once

#include "document/Benchmark.h"
#include "document/Playback.h"
#include "render/Scene.h"
#include "ui/Actions.h"

namespace pathscope {

/// How the canvases show the document, and where the user is pointing.
class ViewState : public QObject
{
    Q_OBJECT

public:
    const SceneStyle& style() const { return m_style; }
    void changeStyle(const std::function<void(SceneStyle&)>& change)
    {
        change(m_style);
        emit styleChanged();
    }

    bool showsDifference() const { return m_showsDifference; }
    void setShowsDifference(bool shows)
    {
        m_showsDifference = shows;
        emit styleChanged();
    }

    /// The cell under the pointer or, failing that, the one that was last clicked.
    std::optional<Point> inspectedCell() const { return m_hovered ? m_hovered : m_pinned; }
    std::optional<Point> hoveredCell() const { return m_hovered; }
    std::optional<Point> pinnedCell() const { return m_pinned; }
    void hover(std::optional<Point> cell) { point(m_hovered, cell); }
    void pin(std::optional<Point> cell) { point(m_pinned, cell); }

    Area selection() const { return m_selection; }
    void select(Area area)
    {
        m_selection = area;
        emit pointerChanged();
    }

signals:
    void styleChanged();
    void pointerChanged();
    /// Asks the canvases to bring a cell into view.
    void revealed(pathscope::Point cell);

private:
    void point(std::optional<Point>& pointer, std::optional<Point> cell)
    {
        if (std::exchange(pointer, cell) != cell)
            emit pointerChanged();
    }

    SceneStyle m_style{.labels = true, .arrows = true};
    bool m_showsDifference = false;
    std::optional<Point> m_hovered;
    std::optional<Point> m_pinned;
    Area m_selection;
};

/// Something to tell the user, without a dialog.
struct Notice
{
    enum class Level { Information, Problem };

    Level level;
    QString text;
    std::vector<std::pair<QString, std::function<void()>>> buttons;
    bool isAboutRun = false; ///< it goes when the run does
};

/// What the parts of one window share.
class Studio : public QObject
{
    Q_OBJECT

public:
    explicit Studio(QWidget& owner);

    void inform(const QString& text) { emit noticed({Notice::Level::Information, text}); }
    void complain(const QString& text) { emit noticed({Notice::Level::Problem, text}); }

    /// What a track's canvas shows: the document's map, or a kept run's own.
    const Problem& problemOf(const Track& track) const
    {
        return track.isLive() ? document.problem() : track.run()->problem();
    }
    Scene sceneOf(const Track& track) const;

    QWidget& window;
    Actions actions;
    Activities activities;
    AlgorithmLibrary library;
    Document document{activities};
    Playback playback{document};
    Benchmark benchmark{activities, library};
    ViewState view;

signals:
    void noticed(const pathscope::Notice& notice);
    void openingBegan();
    /// The document now holds what this recovery file did.
    void recovered(const QString& path);
    /// Asks the window to bring a dock to the front, by its object name.
    void panelWanted(const QString& name);
};

} // namespace pathscope
