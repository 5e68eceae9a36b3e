#include "ui/widgets/Questions.h"

#include "ui/Words.h"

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

/// The dialog takes whatever follows a dot for an extension, even in "weight 1.5" or "draft.v2".
QString withSuffix(QWidget& parent, const QString& path, const QString& suffix)
{
    static const QRegularExpression extension(R"(\.[a-z]{2}[a-z0-9]*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (suffix.isEmpty() || path.contains(extension))
        return path;
    const QFileInfo whole(path + '.' + suffix);
    const QString question = Ui::tr("%1 exists already.").arg(whole.fileName());
    return !whole.exists() || askChoice(parent, question, {}, {Ui::tr("Replace")})
               ? whole.filePath()
               : QString();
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
    return paths.isEmpty() ? QString() : withSuffix(parent, paths.first(), dialog.defaultSuffix());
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

QString askText(QWidget& parent, const QString& title, const QString& label)
{
    return askName(parent, title, label, {}).value_or(QString());
}

std::optional<QString> askName(QWidget& parent, const QString& title, const QString& label,
                               const QString& text)
{
    bool isAccepted = false;
    const QString answer =
        QInputDialog::getText(&parent, title, label, QLineEdit::Normal, text, &isAccepted);
    return isAccepted ? std::optional(answer.trimmed()) : std::nullopt;
}

} // namespace pathscope
