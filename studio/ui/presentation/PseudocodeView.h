#pragma once

#include "ui/presentation/Narrator.h"

#include <QWidget>

namespace pathscope {

/// Pseudocode with the present line lit. Its type is the widget's, or smaller if the lines would
/// not fit. What is too long even then is wrapped, and follows the lit line.
class PseudocodeView : public QWidget
{
    Q_OBJECT

public:
    explicit PseudocodeView(const QString& id);

    void present(const Narration& narration);
    /// Empty if none is lit.
    QString litText() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row
    {
        QString text;
        QRectF place;
    };

    std::vector<Row> rowsIn(const QFont& type) const;
    QFont fittingFont() const;

    Narration m_narration;
};

} // namespace pathscope
