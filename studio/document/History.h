#pragma once

#include <QUndoStack>

#include <functional>

namespace pathscope {

/// Names one state of a document. Undoing and redoing come back to the same names.
using Revision = std::uint64_t;

/// The one undo stack, for changes to the map and to the list of runs alike.
class History : public QObject
{
    Q_OBJECT

public:
    History();
    ~History() override { m_stack.disconnect(); }

    /// Lets whatever is half done become a step of its own. Call it before making a change.
    void beginStep() { emit stepBeginning(); }
    /// Adds a change that has been made already. `swap` takes it back, and makes it again when it
    /// is next called.
    void record(const QString& name, std::function<void()> swap);
    void clear();

    Revision revision() const;
    /// A name for a state that is no step.
    Revision newRevision() { return ++m_lastRevision; }

    QUndoStack& stack() { return m_stack; }

signals:
    void stepBeginning();
    /// A step is about to be undone or redone.
    void aboutToSwap();
    void swapped();
    void changed();

private:
    class Step;

    QUndoStack m_stack;
    Revision m_lastRevision = 0;
    Revision m_firstRevision = 0;
};

} // namespace pathscope
