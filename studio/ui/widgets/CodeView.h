#pragma once

#include <QPlainTextEdit>
#include <QSet>

namespace pathscope {

/// Python to read, with numbered lines, some of which are lit or marked. Lines count from 1.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeView();

    /// The view stays where it was, so that a saved edit does not lose the place.
    void setCode(const QString& code);
    /// Brings `line` into view, unless it is 0. The `others` are lit more faintly.
    void light(int line, const QSet<int>& others, bool isFault);
    int litLine() const { return m_lit; }
    void setBreakpoints(const QSet<int>& lines);

signals:
    void marginClicked(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Highlighter;

    void placeMargin();
    void paintMargin();
    void applyLights();

    QWidget* m_margin;
    Highlighter* m_highlighter;
    int m_lit = 0;
    bool m_isFault = false;
    QSet<int> m_faintlyLit;
    QSet<int> m_breakpoints;
};

} // namespace pathscope
