#include "ui/tools/Tool.h"

#include "grid/Scheduling.h"
#include "ui/Words.h"

#include <QApplication>

namespace pathscope {

namespace {

QColor accent(int alpha)
{
    QColor colour = QApplication::palette().color(QPalette::Link);
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

bool Tool::press(const Pointer& pointer)
{
    withdrawExplanation();
    return begin(pointer);
}

bool Tool::explain(const QString& reason) const
{
    if (!reason.isEmpty())
        m_context.remark(reason);
    return !reason.isEmpty();
}

Document& Tool::documentToEdit() const
{
    const std::vector<Track*> shown = document().runs().shown();
    if (const auto live = std::ranges::find_if(shown, &Track::isLive);
        live != shown.end() && !document().runs().active().isLive())
        explain(Ui::tr("A kept run's map never changes, so the edit goes to the pane of %1.")
                    .arg((*live)->caption()));
    return document();
}

std::optional<int> Tool::editTime() const
{
    return m_description.needs == Needs::Terrain ? std::nullopt : m_context.playback.editTime();
}

Document::Edit Tool::atEditTime(const Document::Edit& edit) const
{
    return [this, edit, time = editTime()](Problem& problem) {
        if (const auto edited = editTiles(problem, time, edit); !edited)
            explain(sentence(edited.error().cause));
    };
}

void Tool::editInBackground(const Document::Edit& edit) const
{
    documentToEdit().editInBackground(m_description.face.text,
                                      [edit, time = editTime()](Problem& problem, const Task&) {
                                          return editTiles(problem, time, edit);
                                      });
}

void Tool::highlight(QPainter& painter, QLineF line, double width)
{
    painter.setPen(QPen(accent(110), std::max(width, 1.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
}

void Tool::highlight(QPainter& painter, const Viewport& viewport, std::span<const Point> cells)
{
    // Joined into runs first, since a large brush covers thousands of cells.
    std::vector<Point> sorted(cells.begin(), cells.end());
    std::ranges::sort(sorted, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
    for (std::size_t first = 0, last = 0; first < sorted.size(); first = ++last) {
        while (last + 1 < sorted.size() && sorted[last + 1].y == sorted[last].y
               && sorted[last + 1].x <= sorted[last].x + 1)
            ++last;
        const QRectF rect = viewport.rectOf(Area::spanning(sorted[first], sorted[last]));
        const QPoint corner = rect.topLeft().toPoint();
        painter.fillRect(QRect(corner, QSize(qRound(rect.right()) - corner.x(),
                                             qRound(rect.bottom()) - corner.y())
                                           .expandedTo({1, 1})),
                         accent(110));
    }
}

void Tool::highlight(QPainter& painter, QRectF rect)
{
    painter.setPen(QPen(accent(255), 1.5));
    painter.setBrush(accent(60));
    painter.drawRect(rect);
}

} // namespace pathscope
