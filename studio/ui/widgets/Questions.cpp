#include "ui/widgets/Questions.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace pathscope {

namespace {

QStringList runFileDialog(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

QStringList askExisting(QWidget& parent, const QString& title, const QStringList& filters,
                        QFileDialog::FileMode mode)
{
    QFileDialog dialog(&parent, title, folderBeside({}).path());
    dialog.setFileMode(mode);
    if (!filters.isEmpty())
        dialog.setNameFilters(filters);
    return runFileDialog(dialog);
}

} // namespace

QDir folderBeside(const QString& source)
{
    if (!source.isEmpty())
        return QFileInfo(source).dir();
    return QSettings().value("folder", QDir::currentPath()).toString();
}

QStringList askOpenPaths(QWidget& parent, const QString& title, const QStringList& filters)
{
    return askExisting(parent, title, filters, QFileDialog::ExistingFiles);
}

QString askOpenPath(QWidget& parent, const QString& title, const QStringList& filters)
{
    return askExisting(parent, title, filters, QFileDialog::ExistingFile).value(0);
}

QString askFolder(QWidget& parent, const QString& title)
{
    return askExisting(parent, title, {}, QFileDialog::Directory).value(0);
}

QString askSavePath(QWidget& parent, const QString& title, const QString& name,
                    const QStringList& filters, qsizetype* chosenFilter)
{
    QFileDialog dialog(&parent, title, folderBeside({}).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (!filters.isEmpty())
        dialog.setNameFilters(filters);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(
            QRegularExpression(R"(\*\.([a-z0-9.]+))").match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters.value(0));
    dialog.selectFile(name);
    const QStringList paths = runFileDialog(dialog);
    if (chosenFilter)
        *chosenFilter = filters.indexOf(dialog.selectedNameFilter());
    return paths.value(0);
}

std::optional<int> askChoice(QWidget& parent, const QString& question, const QString& detail,
                             const QStringList& answers)
{
    QMessageBox box(QMessageBox::NoIcon, "Pathscope", {}, QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? question : question + "\n\n" + detail);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole
                                                           : QMessageBox::ActionRole);
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.first()));
    box.exec();
    const auto index = int(buttons.indexOf(box.clickedButton()));
    return index < 0 ? std::nullopt : std::optional(index);
}

QString askText(QWidget& parent, const QString& title, const QString& label, const QString& text)
{
    return QInputDialog::getText(&parent, title, label, QLineEdit::Normal, text).trimmed();
}

} // namespace pathscope
