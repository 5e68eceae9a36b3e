#include "exporter/Captions.h"

#include "base/Strings.h"
#include "render/Theme.h"

#include <QLocale>
#include <QRegularExpression>

namespace pathscope {

namespace {

std::string grouped(std::uint64_t number)
{
    return QLocale(QLocale::English)
        .toString(qulonglong(number))
        .replace(',', QChar(0x202F))
        .toStdString();
}

} // namespace

QString countersOf(const Moment& moment)
{
    std::vector<std::string> parts{Text::tr("Iteration {0}", grouped(moment.state.iteration()))};
    if (moment.isFinal && moment.outcome->cost())
        parts.push_back(Text::tr("Cost {0}", shortNumber(*moment.outcome->cost(), 6)));
    else if (moment.isFinal)
        parts.push_back(nameOf(moment.outcome->status));
    else if (moment.outcome->generated > 0 && !moment.state.hasCellsOnPath())
        parts.push_back(Text::tr("Frontier {0}", grouped(moment.state.frontierSize())));
    if (const auto best = moment.run->bestRouteAmong(moment.state.improvementCount());
        best && !moment.isFinal)
        parts.push_back(Text::tr("Best cost {0}", shortNumber(best->cost, 6)));
    return QString::fromStdString(joined(parts, " · "));
}

double sizeThatFits(const QString& text, double width, double size, QFont::Weight weight)
{
    const QString line = text.simplified();
    const QString steady = QString(line).replace(QRegularExpression("[0-9]"), "0");
    const auto fits = [&](double tried) {
        const QFontMetricsF metrics(sceneFont(tried, weight));
        return std::max(metrics.horizontalAdvance(steady), metrics.horizontalAdvance(line))
               <= width;
    };
    size = std::round(size);
    while (size > 1 && !fits(size))
        size = std::floor(size * 0.97);
    return size;
}

void paintLine(QPainter& painter, QRectF rect, const QString& text, const QFont& font, QRgb colour,
               int alignment)
{
    const QFontMetricsF metrics(font);
    QString line = text.simplified();
    if (metrics.horizontalAdvance(line) > rect.width()) {
        line = metrics.elidedText(line, Qt::ElideRight, rect.width());
        line.replace(QRegularExpression("[0-9][0-9.,]*…$"), "…");
    }
    painter.setFont(font);
    painter.setPen(QColor(colour));
    painter.drawText(rect, alignment | Qt::AlignVCenter | Qt::TextDontClip, line);
}

} // namespace pathscope
