#include "render/Looks.h"

#include "base/Text.h"

namespace pathscope {

QRgb colourOfLook(const Theme& theme, Look look, Surface surface)
{
    // Greys have nothing but their depth to tell them apart.
    const bool isGrey = theme.isGrey();
    const unsigned ofDot = isGrey ? 35 : 110;
    const unsigned depth = surface == Surface::Relief ? 150 : (surface == Surface::Dot ? ofDot : 0);
    switch (look) {
    case Look::Unseen:
        break;
    case Look::Dropped:
        return mixed(theme.floor, theme.open,
                     (isGrey ? 36 : 80) + (surface == Surface::Dot ? depth / 3 : depth));
    case Look::Closed:
        return mixed(theme.closed, theme.path, depth);
    case Look::ClosedBackward:
        return mixed(theme.closedBackward, theme.openBackward, depth);
    case Look::PartlyClosed:
        return mixed(theme.closed, theme.path, depth + 45);
    case Look::Open:
        return theme.open;
    case Look::OpenBackward:
        return theme.openBackward;
    case Look::OnPath:
        return theme.path;
    }
    return theme.floor;
}

std::string nameOf(Look look)
{
    switch (look) {
    case Look::Dropped:
        return Text::tr("Dropped");
    case Look::Closed:
        return Text::tr("Closed");
    case Look::ClosedBackward:
        return Text::tr("Backward closed");
    case Look::PartlyClosed:
        return Text::tr("Partly closed");
    case Look::Open:
        return Text::tr("Frontier");
    case Look::OpenBackward:
        return Text::tr("Backward frontier");
    case Look::Unseen:
    case Look::OnPath:
        break;
    }
    return {};
}

} // namespace pathscope
