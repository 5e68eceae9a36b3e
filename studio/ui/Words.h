#pragma once

#include "base/Strings.h"
#include "base/Units.h"
#include "document/Names.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace pathscope {

/// The translation context for code that is in no class.
class Ui
{
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline QString countText(std::uint64_t count)
{
    return QLocale().toString(qulonglong(count));
}

inline QString valueText(double value, int digits = 6)
{
    if (!std::isfinite(value))
        return std::isnan(value) ? "–" : "∞";
    // What rounds up to the next power of ten would get an exponent too.
    return std::abs(value) >= std::pow(10, digits) - 0.5 && std::abs(value) < 1e12
               ? QLocale().toString(value, 'f', 0)
               : QLocale().toString(value, 'g', digits);
}

inline QString localAmountText(Unit unit, double value, int digits = 3)
{
    const Scale scale = scaleFor(unit, value);
    return (valueText(value / scale.size, digits) + ' ' + toQt(scale.symbol)).trimmed();
}

inline QString secondsText(double seconds)
{
    return localAmountText(Unit::Seconds, seconds);
}

/// Messages from below are written to follow a file name. This makes one stand alone.
inline QString sentence(std::string_view message)
{
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1);
}

/// For a menu, where an ampersand would mark a key.
inline QString menuText(QString text)
{
    return text.replace('&', "&&");
}

/// For a tool tip, which would otherwise take a user's text for HTML.
inline QString plainTip(const QString& text)
{
    return "<span>" + text.toHtmlEscaped() + "</span>";
}

} // namespace pathscope
