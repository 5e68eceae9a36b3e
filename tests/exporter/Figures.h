// What the tests of figures share.
#pragma once

#include "support/Support.h"

#include <QXmlStreamReader>

namespace pathscope::testing {

inline QString maze()
{
    return sourcePath("resources/samples/maze.maze");
}

struct Figure
{
    QStringList texts;
    QStringList sizes; ///< of each text
    QStringList bold;
    QString notices;
};

inline Figure figureOf(const QStringList& command)
{
    const Finished result = runCommand(command + QStringList{"-o", "figure.svg"});
    if (result.status != 0)
        qFatal("%s", qPrintable(result.errors));
    Figure figure{.notices = result.errors};
    for (QXmlStreamReader svg(contentsOf(scratch("figure.svg"))); !svg.atEnd();) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
            figure.sizes << svg.attributes().value("font-size").toString();
            const bool isBold = svg.attributes().value("font-weight").toInt() > 500;
            figure.texts << svg.readElementText().trimmed();
            if (isBold)
                figure.bold << figure.texts.back();
        }
    }
    return figure;
}

inline QString field()
{
    const QByteArray row = QByteArray(24, '.') + '\n';
    return writeScratch("field.maze", '^' + row.mid(1) + row.repeated(14) + row.left(23) + "$\n");
}

} // namespace pathscope::testing
