// Runs `pathscope bench`, and reads what it writes.
#pragma once

#include "support/Support.h"

namespace pathscope::testing {

using Cells = QMap<QString, QString>;

/// The rows of a file that `bench` has just written, read without our own reader.
inline QList<Cells> rowsIn(const QString& name)
{
    const QStringList lines = QString(contentsOf(scratch(name))).split('\n', Qt::SkipEmptyParts);
    const auto cellsOf = [](const QString& line) {
        QStringList pieces = line.split('"');
        for (qsizetype quoted = 1; quoted < pieces.size(); quoted += 2)
            pieces[quoted].replace(',', ';');
        return pieces.join("").split(',');
    };
    QList<Cells> rows;
    for (const QString& line : lines.mid(1)) {
        Cells& row = rows.emplace_back();
        for (QStringList cells = cellsOf(line); const QString& column : cellsOf(lines[0]))
            row[column] = cells.takeFirst();
    }
    return rows;
}

/// Into rows.csv, with one job unless the options say otherwise.
inline QList<Cells> bench(const QString& options, int status = 0)
{
    const Finished result = shell("rm -f rows.csv; $P bench --csv rows.csv " + options
                                  + (options.contains("--jobs") ? "" : " --jobs 1"));
    if (result.status != status)
        qFatal("status %d: %s", result.status, qPrintable(result.errors));
    return rowsIn("rows.csv");
}

} // namespace pathscope::testing
