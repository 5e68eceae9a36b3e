#include "exporter/ValueKey.h"

#include "base/Text.h"
#include "render/Typesetting.h"

namespace pathscope {

namespace {

/// In text sizes.
constexpr double keyGap = 0.7;

struct KeyOfCell
{
    CellLabel letters;
    std::string meanings;
    double side = 2.8;

    QStringList linesWithin(double width, const Typeface& type) const
    {
        return type.linesOf(QString::fromStdString(meanings), width - (side + keyGap) * type.size);
    }
    double heightWithin(double width, const Typeface& type) const
    {
        return std::max(side * type.size,
                        double(linesWithin(width, type).size()) * type.lineHeight());
    }
};

KeyOfCell keyOf(Labelling labelling)
{
    const std::string terms = Text::tr("g: cost so far, h: estimate to the goal");
    const std::string costs = "f = g + h\n" + terms;
    if (labelling == Labelling::CostAlone)
        return {{.head = "g"}, Text::tr("g: cost so far")};
    if (labelling == Labelling::Estimates)
        return {
            {.head = "f", .left = "g", .right = "h", .stressesHead = false, .stressesRight = true},
            Text::tr("f = g + h; the least h goes first") + '\n' + terms};
    if (labelling == Labelling::Keys)
        return {{.head = "k", .left = "g", .right = "h"},
                Text::tr("k: the key; the least goes first") + '\n' + terms};
    if (labelling == Labelling::Repair)
        return {{.head = "k1", .belowHead = "k2", .left = "g", .right = "rhs"},
                Text::tr("k1, k2: the key of a cell in the queue") + '\n'
                    + Text::tr("g: settled cost, rhs: the best that its neighbours offer") + '\n'
                    + Text::tr("A cell shows rhs only where it differs from g"),
                3.9};
    if (labelling == Labelling::Learning)
        return {{.head = "f", .left = "g", .right = "↑h"},
                costs + '\n' + Text::tr("↑: an h that has been learnt"),
                3.2};
    return {{.head = "f", .left = "g", .right = "h"}, costs};
}

void paintValueKey(QPainter& painter, const KeyOfCell& key, QRectF rect, double textSize,
                   const Theme& theme)
{
    const Typeface type{textSize};
    const QStringList lines = key.linesWithin(rect.width(), type);
    const double keyIndent = key.side + keyGap;
    double widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, type.widthOf(line));
    const double side = key.side * textSize;
    const QRectF cell(rect.center().x() - (keyIndent * textSize + widest) / 2,
                      rect.center().y() - side / 2, side, side);
    painter.fillRect(cell, QColor(theme.closed));

    const QRgb ink = inkOn(theme.closed, theme);
    const auto typeOf = [&](bool isStressed) {
        return Typeface{textSize, isStressed ? QFont::DemiBold : QFont::Normal};
    };
    const QRectF inner = cell.adjusted(0.3 * textSize, 0, -0.3 * textSize, 0);
    const QRectF lower = inner.adjusted(0, side - 1.1 * type.lineHeight(), 0, 0);
    const QRectF upper(inner.topLeft(), lower.size());
    typeOf(key.letters.stressesHead).paint(painter, upper, key.letters.head, ink, Qt::AlignLeft);
    type.paint(painter, upper.translated(0, 1.1 * textSize), key.letters.belowHead, ink,
               Qt::AlignLeft);
    type.paint(painter, lower, key.letters.left, ink, Qt::AlignLeft);
    typeOf(key.letters.stressesRight).paint(painter, lower, key.letters.right, ink, Qt::AlignRight);
    const double spare = rect.height() - double(lines.size()) * type.lineHeight();
    type.paint(
        painter,
        {cell.left() + keyIndent * textSize, rect.top() + spare / 2, rect.width(), rect.height()},
        lines.join('\n'), theme.mutedText(), Qt::AlignLeft);
}

} // namespace

double heightOfValueKeys(const std::set<Labelling>& labellings, double width, double textSize)
{
    double height = -keyGap * textSize;
    for (const Labelling labelling : labellings)
        height += keyOf(labelling).heightWithin(width, {textSize}) + keyGap * textSize;
    return std::max(height, 0.0);
}

void paintValueKeys(QPainter& painter, const std::set<Labelling>& labellings, QRectF rect,
                    double textSize, const Theme& theme)
{
    for (const Labelling labelling : labellings) {
        const KeyOfCell key = keyOf(labelling);
        rect.setHeight(key.heightWithin(rect.width(), {textSize}));
        paintValueKey(painter, key, rect, textSize, theme);
        rect.translate(0, rect.height() + keyGap * textSize);
    }
}

} // namespace pathscope
