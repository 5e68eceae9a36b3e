#pragma once

#include "ui/Studio.h"
#include "ui/widgets/Widgets.h"

namespace pathscope {

/// The contents of a dock. It refreshes a moment after a change, and only while it can be seen, so
/// that panels never slow playback down.
class Panel : public QWidget
{
    Q_OBJECT

public:
    /// A dock behind another's tab still counts as visible, so the dock has to say.
    void setInFront(bool isInFront)
    {
        m_isInFront = isInFront;
        if (isInFront)
            QTimer::singleShot(0, this, [this] { refresh(); });
    }

protected:
    Panel(Studio& studio, const QString& id, const QString& title, int delayMilliseconds = 60)
        : m_studio(studio)
    {
        setObjectName(id);
        setWindowTitle(title);
        m_timer.setSingleShot(true);
        m_timer.setInterval(delayMilliseconds);
        connect(&m_timer, &QTimer::timeout, this, [this] { refresh(); });
        refreshOn(&studio.document.runs(), &RunList::changed);
    }

    virtual void refresh() = 0;

    template <typename Sender, typename... Signals>
    void refreshOn(const Sender* sender, Signals... changes)
    {
        (connect(sender, changes, this, &Panel::scheduleRefresh), ...);
    }

    void scheduleRefresh()
    {
        if (!m_timer.isActive() && m_isInFront)
            m_timer.start();
    }

    /// Fills the panel with a row of controls, if any, above one widget.
    void setContents(QLayout* controls, QWidget* main)
    {
        auto* const layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        if (controls) {
            controls->setContentsMargins(6, 3, 6, 3);
            controls->setSpacing(4);
            layout->addLayout(controls);
        }
        layout->addWidget(main, 1);
    }

    Studio& studio() const { return m_studio; }
    Document& document() const { return m_studio.document; }
    Track& track() const { return m_studio.document.runs().active(); }

private:
    Studio& m_studio;
    QTimer m_timer;
    bool m_isInFront = false;
};

Panel* makeSearchPanel(Studio& studio);
Panel* makeInspectorPanel(Studio& studio);
Panel* makeFrontierPanel(Studio& studio);
Panel* makeTerrainPanel(Studio& studio);
Panel* makeRunsPanel(Studio& studio);
Panel* makeChecksPanel(Studio& studio);
Panel* makeBreakpointsPanel(Studio& studio);
Panel* makePlotsPanel(Studio& studio);
Panel* makeRoutePanel(Studio& studio);
Panel* makeLogPanel(Studio& studio);
Panel* makeBenchmarkPanel(Studio& studio);

} // namespace pathscope
