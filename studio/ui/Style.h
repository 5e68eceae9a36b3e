#pragma once

#include <QProxyStyle>

namespace pathscope {

/// Fusion, with flat fields and tick boxes whose edges show on a dark ground too. A style sheet
/// could do it only with a picture for each arrow and tick in each theme.
class Style : public QProxyStyle
{
public:
    Style();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
};

} // namespace pathscope
