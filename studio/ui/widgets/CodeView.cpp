#include "ui/widgets/CodeView.h"

#include "ui/Appearance.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace pathscope {

namespace {

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

/// A block's state is the quote of a long string that is still open at its end, or else -1.
class CodeView::Highlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression token(
            R"re((#.*)|("{3}|\x27{3})|("(?:\\.|[^"\\])*+"|\x27(?:\\.|[^\x27\\])*+\x27)|\b(and|as|assert|break|class|)re"
            R"re(continue|def|del|elif|else|except|False|finally|for|from|global|if|import|in|is|lambda|)re"
            R"re(None|nonlocal|not|or|pass|raise|return|True|try|while|with|yield)\b)re");
        const QPalette colours = QApplication::palette();
        const QColor ofStrings(colours.color(QPalette::Base).lightness() > 128 ? 0x0B7A52
                                                                               : 0x6FD3A5);
        int at = previousBlockState() > 0
                     ? endOfLongString(text, 0, 0, char16_t(previousBlockState()), ofStrings)
                     : 0;
        for (QRegularExpressionMatch match; (match = token.match(text, at)).hasMatch();) {
            const auto begin = int(match.capturedStart());
            at = int(match.capturedEnd());
            if (match.hasCaptured(2))
                at = endOfLongString(text, begin, at, text[begin], ofStrings);
            else if (match.hasCaptured(3))
                setFormat(begin, at - begin, ofStrings);
            else
                setFormat(begin, at - begin,
                          colours.color(match.hasCaptured(1) ? QPalette::PlaceholderText
                                                             : QPalette::Link));
        }
    }

private:
    int endOfLongString(const QString& text, int begin, int inside, QChar quote,
                        const QColor& colour)
    {
        const qsizetype closing = text.indexOf(QString(3, quote), inside);
        const auto end = int(closing < 0 ? text.size() : closing + 3);
        setFormat(begin, end - begin, colour);
        setCurrentBlockState(closing < 0 ? quote.unicode() : -1);
        return end;
    }
};

CodeView::CodeView()
    : m_margin(new QWidget(this))
    , m_highlighter(new Highlighter(document()))
{
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(fixed.pointSizeF() * 0.92);
    setFont(fixed);
    m_margin->setObjectName("source.margin");
    m_margin->setCursor(Qt::PointingHandCursor);
    m_margin->setToolTip(tr("Click to stop playback at the events of a line"));
    m_margin->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
}

void CodeView::setCode(const QString& code)
{
    const int top = verticalScrollBar()->value();
    setPlainText(code);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    verticalScrollBar()->setValue(top);
    m_lit = 0;
    placeMargin();
}

void CodeView::light(int line, const QSet<int>& others, bool isFault)
{
    const bool hasMoved = std::exchange(m_lit, line) != line;
    m_faintlyLit = others;
    m_isFault = isFault;
    applyLights();
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!hasMoved || !block.isValid())
        return;
    const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
    if (place.top() < 0 || place.bottom() > viewport()->height()) {
        setTextCursor(QTextCursor(block));
        centerCursor();
    }
}

void CodeView::applyLights()
{
    QList<QTextEdit::ExtraSelection> lights;
    for (const int line : m_faintlyLit + QSet{m_lit}) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        if (!block.isValid())
            continue;
        QTextCharFormat format;
        const QColor colour =
            line == m_lit && m_isFault ? faultRed : QApplication::palette().color(QPalette::Link);
        format.setBackground(translucent(colour, line == m_lit ? 70 : 22));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        lights.push_back({QTextCursor(block), format});
    }
    setExtraSelections(lights);
    m_margin->update();
}

void CodeView::setBreakpoints(const QSet<int>& lines)
{
    m_breakpoints = lines;
    m_margin->update();
}

void CodeView::placeMargin()
{
    const int width =
        fontMetrics().horizontalAdvance(QString::number(blockCount())) + fontMetrics().height() + 8;
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(0, 0, width, viewport()->height());
}

void CodeView::paintMargin()
{
    const QPalette colours = QApplication::palette();
    QPainter painter(m_margin);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    painter.fillRect(m_margin->rect(), colours.base());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > m_margin->height())
            break;
        const int line = block.blockNumber() + 1;
        const QRectF row(0, place.top(), m_margin->width() - 4, fontMetrics().height());
        painter.setPen(colours.color(line == m_lit ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
        if (m_breakpoints.contains(line)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(faultRed));
            painter.drawEllipse(QPointF(row.height() * 0.6, row.center().y()), row.height() * 0.28,
                                row.height() * 0.28);
        }
    }
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    else if (watched == m_margin && event->type() == QEvent::MouseButtonPress)
        emit marginClicked(
            cursorForPosition({0, static_cast<QMouseEvent*>(event)->pos().y()}).blockNumber() + 1);
    else
        return QPlainTextEdit::eventFilter(watched, event);
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void CodeView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
        applyLights();
    }
}

} // namespace pathscope
