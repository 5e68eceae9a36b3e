#include "render/CellLettering.h"

#include "render/Typesetting.h"

namespace pathscope {

namespace {

// As shares of the cell.
constexpr double letteringInset = 0.055;
constexpr double headType = 0.27;

constexpr double digitHeight = 0.73; ///< in type sizes
constexpr double narrowest = 0.78;

} // namespace

CellLettering::CellLettering(QRectF cell, const CellLabel& label, const QString& corner)
    : m_cell(cell)
    , m_side(std::min(cell.width(), cell.height()))
{
    const double firstLine = cell.top() + (0.075 + headType * digitHeight) * m_side;
    addRow(firstLine,
           {{label.head, label.stressesHead ? headType : smallTypeInCell, label.stressesHead},
            {corner, smallTypeInCell}});
    addRow(firstLine + 0.23 * m_side, {{label.belowHead, smallTypeInCell}});
    addRow(cell.bottom() - 0.075 * m_side, {{label.left, smallTypeInCell},
                                            {label.middle, smallTypeInCell},
                                            {label.right, smallTypeInCell, label.stressesRight}});
}

void CellLettering::addRow(double baseline, const std::vector<Word>& words)
{
    const auto typeOf = [&](const Word& word, double share) {
        return Typeface{word.size * m_side * share, word.isBold ? QFont::DemiBold : QFont::Normal};
    };
    const auto widthAt = [&](double share) {
        double width = 0;
        for (const Word& word : words)
            width += word.text.isEmpty() ? 0 : typeOf(word, share).widthOf(word.text);
        return width;
    };
    const double natural = widthAt(1);
    if (natural == 0)
        return;
    const double line = m_cell.width() - 2 * letteringInset * m_side;
    const double room = line - 0.13 * m_side;
    const double share = std::min(1.0, room / (natural * narrowest));
    const double width = share < 1 ? widthAt(share) : natural;
    const double narrowing = std::min(1.0, room / width);
    const double gap = (line - width * narrowing) / std::max(double(words.size()) - 1, 1.0);

    double left = m_cell.left() + letteringInset * m_side;
    for (const Word& word : words) {
        if (!word.text.isEmpty()) {
            const Typeface type = typeOf(word, share);
            const double height = type.size * digitHeight;
            const QRectF box(left, baseline - height, type.widthOf(word.text) * narrowing, height);
            m_words.push_back({word.text, type.fontFor(word.text), box, narrowing});
            left = box.right();
        }
        left += gap;
    }
}

void CellLettering::paint(QPainter& painter, QRgb ink) const
{
    const QTransform outer = painter.transform();
    painter.setPen(QColor(ink));
    for (const PlacedWord& word : m_words) {
        painter.setFont(word.font);
        painter.setTransform(QTransform::fromScale(word.narrowing, 1) * outer);
        painter.drawText(QPointF(word.box.left() / word.narrowing, word.box.bottom()), word.text);
    }
    painter.setTransform(outer);
}

std::vector<QRectF> CellLettering::boxes() const
{
    std::vector<QRectF> boxes(m_words.size());
    std::ranges::transform(m_words, boxes.begin(), &PlacedWord::box);
    return boxes;
}

} // namespace pathscope
