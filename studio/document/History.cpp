#include "document/History.h"

namespace pathscope {

class History::Step : public QUndoCommand
{
public:
    Step(History& history, const QString& name, std::function<void()> swap)
        : QUndoCommand(name)
        , m_history(history)
        , m_swap(std::move(swap))
        , m_revision(history.newRevision())
    {}

    Revision revision() const { return m_revision; }

    void undo() override
    {
        emit m_history.aboutToSwap();
        m_swap();
        emit m_history.swapped();
    }

    /// The stack calls this as the step is added, when the change has been made already.
    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            undo();
    }

private:
    History& m_history;
    std::function<void()> m_swap;
    Revision m_revision;
    bool m_isNew = true;
};

History::History()
{
    connect(&m_stack, &QUndoStack::indexChanged, this, &History::changed);
}

void History::record(const QString& name, std::function<void()> swap)
{
    m_stack.push(new Step(*this, name, std::move(swap)));
}

void History::clear()
{
    m_firstRevision = newRevision();
    m_stack.clear();
}

Revision History::revision() const
{
    const auto* const last = static_cast<const Step*>(m_stack.command(m_stack.index() - 1));
    return last ? last->revision() : m_firstRevision;
}

} // namespace pathscope
