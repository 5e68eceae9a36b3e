// Modal questions. Each returns nothing if the user cancels.
#pragma once

#include <QDir>
#include <QStringList>
#include <QWidget>

#include <optional>

namespace pathscope {

QStringList askOpenPaths(QWidget& parent, const QString& title, const QStringList& filters);
QString askOpenPath(QWidget& parent, const QString& title, const QStringList& filters);
QString askFolder(QWidget& parent, const QString& title);
/// Where a dialog should start that saves something made from `source`, which may be empty.
QDir folderBeside(const QString& source);
/// `name` may have a folder. A name without an extension gets that of the chosen filter, whose
/// index goes to `chosenFilter`. One that is typed stays, and the caller lets it pick the format.
QString askSavePath(QWidget& parent, const QString& title, const QString& name,
                    const QStringList& filters, qsizetype* chosenFilter = nullptr);

/// The index of the answer. The first is the default, and there is Cancel too.
std::optional<int> askChoice(QWidget& parent, const QString& question, const QString& detail,
                             const QStringList& answers);
QString askText(QWidget& parent, const QString& title, const QString& label);
/// The same, starting from `text`, where an empty answer is one too.
std::optional<QString> askName(QWidget& parent, const QString& title, const QString& label,
                               const QString& text);

} // namespace pathscope
