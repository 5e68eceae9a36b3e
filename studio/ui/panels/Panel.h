#pragma once

#include "document/RunList.h"
#include "ui/panels/PanelId.h"
#include "ui/widgets/Widgets.h"

namespace pathscope {

/// The contents of a dock. It refreshes a moment after a change, and only while it can be seen, so
/// that panels never slow playback down.
class Panel : public QWidget
{
    Q_OBJECT

public:
    PanelId id() const { return m_id; }
    bool awaitsRefresh() const { return m_timer.isActive(); }

    /// A dock behind another's tab still counts as visible, so the dock has to say.
    void setInFront(bool isInFront)
    {
        m_isInFront = isInFront;
        if (isInFront)
            QTimer::singleShot(0, this, [this] { refresh(); });
    }

    /// One that is not offered has no dock on show, and no entry in the menu.
    bool isOffered() const { return m_isOffered; }

signals:
    void offerChanged();
    /// It has something new to show, which takes this height.
    void roomWanted(int height);
    /// It needs less height than it did.
    void shrank();

protected:
    void setOffered(bool isOffered)
    {
        if (std::exchange(m_isOffered, isOffered) != isOffered)
            emit offerChanged();
    }

    /// `name` finds its dock in a saved layout.
    Panel(PanelId id, const QString& name, const QString& title, int delayMilliseconds = 60)
        : m_id(id)
    {
        setObjectName(name);
        setWindowTitle(title);
        m_timer.setSingleShot(true);
        m_timer.setInterval(delayMilliseconds);
        connect(&m_timer, &QTimer::timeout, this, [this] { refresh(); });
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

private:
    PanelId m_id;
    QTimer m_timer;
    bool m_isInFront = false;
    bool m_isOffered = true;
};

/// A panel about the active run, or those on show.
class RunPanel : public Panel
{
protected:
    RunPanel(RunList& runs, PanelId id, const QString& name, const QString& title,
             int delayMilliseconds = 60)
        : Panel(id, name, title, delayMilliseconds)
        , m_runs(runs)
    {
        refreshOn(&runs, &RunList::changed);
    }

    RunList& runs() const { return m_runs; }
    const Track& track() const { return m_runs.active(); }

private:
    RunList& m_runs;
};

} // namespace pathscope
