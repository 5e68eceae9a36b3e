#include "ui/Style.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace pathscope {

namespace {

void paintTickBox(QPainter& painter, const QStyleOption& option)
{
    // A menu gives its boxes colours of its own.
    const QPalette palette = QApplication::palette();
    const bool isTicked = option.state.testFlag(QStyle::State_On);
    const bool hasFocus =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const int side = std::min({option.rect.width(), option.rect.height(), 14});
    QRect box(0, 0, side, side);
    box.moveCenter(option.rect.center());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    painter.setPen(
        palette.color(isTicked || hasFocus ? QPalette::Link : QPalette::PlaceholderText));
    painter.setBrush(isTicked ? palette.link() : palette.base());
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (isTicked) {
        painter.translate(box.topLeft());
        painter.scale(side / 14.0, side / 14.0);
        painter.setPen(QPen(palette.base(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{{{3.5, 7.3}, {6, 9.8}, {10.5, 4.4}}});
    }
    painter.restore();
}

/// The edge of a field, filled with `ground`.
void paintField(QPainter& painter, const QStyleOption& option, const QBrush& ground)
{
    const QPalette palette = QApplication::palette();
    QPalette::ColorRole edge = QPalette::Midlight;
    if (!option.state.testFlag(QStyle::State_Enabled))
        edge = QPalette::Mid;
    else if (option.state.testFlag(QStyle::State_HasFocus))
        edge = QPalette::Link;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(edge));
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

/// It points down by `depth`, or up if that is negative.
void paintChevron(QPainter& painter, QPointF centre, double depth, bool isEnabled)
{
    const QPalette palette = QApplication::palette();
    const double half = std::abs(depth);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.brush(isEnabled ? QPalette::PlaceholderText : QPalette::Midlight),
                        1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.drawPolyline(QPolygonF{{{-half, -depth / 2}, {0, depth / 2}, {half, -depth / 2}}});
    painter.restore();
}

} // namespace

Style::Style()
    : QProxyStyle("fusion")
{}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        paintTickBox(*painter, *option);
    else if (element == PE_PanelLineEdit && widget && widget->property("frame").toBool())
        paintField(*painter, *option, option->palette.base());
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const
{
    const auto centreOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget)).center();
    };
    const bool isEnabled = option->state.testFlag(State_Enabled);
    if (const auto* const box = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        paintField(*painter, *box, box->editable ? box->palette.base() : box->palette.button());
        paintChevron(*painter, centreOf(SC_ComboBoxArrow) - QPointF(1, 0), 3.5, isEnabled);
    } else if (const auto* const spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        paintField(*painter, *spin, spin->palette.base());
        paintChevron(*painter, centreOf(SC_SpinBoxUp) + QPointF(-1, 1), -3,
                     isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        paintChevron(*painter, centreOf(SC_SpinBoxDown) - QPointF(1, 1), 3,
                     isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    // Fusion's lines between a menu's groups are black on black.
    const auto* const item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator
        && item->text.isEmpty())
        painter->fillRect(item->rect.left() + 6, item->rect.center().y(), item->rect.width() - 12,
                          1, QApplication::palette().mid());
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

} // namespace pathscope
