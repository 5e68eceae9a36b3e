// Where the numbers of a cell stand in it, and how large they are.
#pragma once

#include "render/CellLabels.h"

#include <QPainter>

namespace pathscope {

/// The type size of g and h, as a share of the cell's side. No number in a cell is set smaller,
/// unless it is too long.
inline constexpr double smallTypeInCell = 0.225;

class CellLettering
{
public:
    /// `corner` goes opposite the label's head.
    CellLettering(QRectF cell, const CellLabel& label, const QString& corner);

    void paint(QPainter& painter, QRgb ink) const;
    /// What the letters cover.
    std::vector<QRectF> boxes() const;

private:
    struct Word
    {
        QString text;
        double size; ///< as a share of the cell
        bool isBold = false;
    };

    struct PlacedWord
    {
        QString text;
        QFont font;
        QRectF box; ///< from the baseline up to the height of a digit
        double narrowing;
    };

    /// From the left edge to the right one. They are narrowed, and then shrunk, to stay apart.
    void addRow(double baseline, const std::vector<Word>& words);

    QRectF m_cell;
    double m_side;
    std::vector<PlacedWord> m_words;
};

} // namespace pathscope
