#include "ui/presentation/PseudocodeView.h"

#include "ui/Words.h"

#include <QApplication>
#include <QPainter>

namespace pathscope {

namespace {

constexpr double rowPadding = 0.36; ///< of the type's size

} // namespace

PseudocodeView::PseudocodeView(const QString& id)
{
    setObjectName(id);
    setAccessibleName(Ui::tr("Pseudocode"));
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PseudocodeView::present(const Narration& narration)
{
    m_narration = narration;
    setAccessibleDescription(litText());
    update();
}

QString PseudocodeView::litText() const
{
    return m_narration.litLine ? toQt(m_narration.code[*m_narration.litLine].text).trimmed()
                               : QString();
}

std::vector<PseudocodeView::Row> PseudocodeView::rowsIn(const QFont& type) const
{
    const QFontMetricsF metrics(type);
    const double em = type.pixelSize();
    // Whatever the author indents by, a level is as wide as the type is high.
    std::set<std::size_t> indents;
    for (const PseudocodeLine& line : m_narration.code)
        indents.insert(line.text.find_first_not_of(' '));
    std::vector<Row> rows;
    for (const PseudocodeLine& line : m_narration.code) {
        const auto level =
            std::distance(indents.begin(), indents.find(line.text.find_first_not_of(' ')));
        const double left = std::min(em * (0.7 + double(level)), width() / 2.0);
        QRectF place(left, rows.empty() ? 0 : rows.back().place.bottom(), width() - left - em * 0.3,
                     1e6);
        const QString text = toQt(line.text).trimmed();
        place.setHeight(metrics.boundingRect(place, Qt::TextWordWrap, text).height()
                        + em * rowPadding);
        rows.push_back({text, place});
    }
    return rows;
}

QFont PseudocodeView::fittingFont() const
{
    QFont type = font();
    const int largest = fontInfo().pixelSize();
    const int smallest = std::min(largest, std::max(11, largest * 2 / 3));
    for (int size = largest; size >= smallest; --size) {
        type.setPixelSize(size);
        const std::vector<Row> rows = rowsIn(type);
        const auto isWrapped = [size](const Row& row) { return row.place.height() > 2.2 * size; };
        if (rows.back().place.bottom() <= height() && std::ranges::none_of(rows, isWrapped))
            break;
    }
    return type;
}

void PseudocodeView::paintEvent(QPaintEvent*)
{
    if (m_narration.code.empty())
        return;
    const QFont type = fittingFont();
    const std::vector<Row> rows = rowsIn(type);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(type);
    const double litMiddle = rows[m_narration.litLine.value_or(0)].place.center().y();
    painter.translate(0, -std::clamp(litMiddle - height() / 2.0, 0.0,
                                     std::max(rows.back().place.bottom() - height(), 0.0)));
    const QPalette colours = QApplication::palette();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [text, place] = rows[index];
        const bool isLit = index == m_narration.litLine;
        if (isLit || m_narration.earlierLines.contains(index)) {
            QColor light = colours.color(QPalette::Link);
            light.setAlpha(isLit ? 255 : 30);
            painter.setPen(Qt::NoPen);
            painter.setBrush(light);
            const double radius = type.pixelSize() / 4.0;
            painter.drawRoundedRect(QRectF(0, place.top() + 0.5, width(), place.height() - 1),
                                    radius, radius);
        }
        painter.setPen(colours.color(isLit ? QPalette::Base : QPalette::Text));
        painter.drawText(place, Qt::TextWordWrap | Qt::AlignVCenter, text);
    }
}

} // namespace pathscope
