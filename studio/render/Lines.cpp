#include "render/Lines.h"

#include "render/ink/Clipping.h"

#include <unordered_set>

namespace pathscope {

void LinePainter::drawClearOfTexts(QLineF line, double width) const
{
    const double length = line.length();
    if (!textsNear || length == 0) {
        painter.drawLine(line);
        return;
    }
    const double margin = width / 2 + 0.02 * viewport.shorterSide();
    std::vector<std::pair<double, double>> gaps{{length, length}}; // as distances along the line
    for (const QRectF text : textsNear(grown(QRectF(line.p1(), line.p2()).normalized(), margin))) {
        if (const auto hidden = clipped(line, grown(text, margin)))
            gaps.emplace_back(QLineF(line.p1(), hidden->p1()).length(),
                              QLineF(line.p1(), hidden->p2()).length());
    }
    std::ranges::sort(gaps);
    for (double from = 0; const auto& [begin, end] : gaps) {
        if (begin > from + 0.01)
            painter.drawLine(line.pointAt(from / length), line.pointAt(begin / length));
        from = std::max(from, end);
    }
}

void LinePainter::stroke(const QPolygonF& corners, QRgb colour, double width) const
{
    painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QRectF bounds = grown(QRectF({}, viewport.size), dirty ? 2 * width : 0);
    if (!dirty && !textsNear && encloses(bounds, corners.boundingRect().topLeft())
        && encloses(bounds, corners.boundingRect().bottomRight())) {
        painter.drawPolyline(corners);
        return;
    }
    // Qt takes far longer over one long line than over its pieces, and longer still to smooth them.
    const qsizetype smoothPieces =
        viewport.shorterSide() < 4 * pixelRatio && dirty ? 4000 : corners.size();
    std::unordered_set<std::size_t> drawn; // A robot may pass the same way thousands of times.
    for (qsizetype index = 1; index < corners.size(); ++index) {
        const QPointF from = corners[index - 1];
        const QPointF to = corners[index];
        if (!isWanted(grown(QRectF(from, to).normalized(), width)))
            continue;
        const auto line = clipped(QLineF(from, to), bounds);
        if (!line)
            continue;
        const QRectF box = QRectF(line->p1(), line->p2()).normalized();
        if (index > smoothPieces && std::min(box.width(), box.height()) <= 2)
            painter.fillRect(grown(box, width / 3).toRect(), QColor(colour));
        else if (drawn.insert(qHashBits(&corners[index - 1], 2 * sizeof(QPointF))).second)
            drawClearOfTexts(*line, width);
    }
}

void LinePainter::dash(const QPolygonF& corners, QRgb colour, double width, double period) const
{
    painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap));
    const QRectF bounds = grown(QRectF({}, viewport.size), width);
    double behind = 0;
    for (qsizetype index = corners.size() - 1; index > 0; --index) {
        const QLineF piece(corners[index], corners[index - 1]);
        const double length = piece.length();
        const double begin = std::exchange(behind, behind + length);
        const auto seen = length > 0 ? clipped(piece, bounds) : std::nullopt;
        if (!seen)
            continue;
        const double first = begin + QLineF(piece.p1(), seen->p1()).length();
        const double last = first + seen->length();
        for (auto count = std::int64_t(first / period); double(count) * period < last; ++count) {
            const double from = std::max(double(count) * period, first);
            const double to = std::min((double(count) + 0.4) * period, last);
            const QLineF line(piece.pointAt((from - begin) / length),
                              piece.pointAt((to - begin) / length));
            if (from < to && isWanted(grown(QRectF(line.p1(), line.p2()).normalized(), width)))
                drawClearOfTexts(line, width);
        }
    }
}

} // namespace pathscope
