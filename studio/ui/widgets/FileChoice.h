#pragma once

#include "io/FileFormat.h"
#include "ui/widgets/Widgets.h"

namespace pathscope {

/// A choice whose last entry asks for a file, and then bears its name.
class FileChoice : public QComboBox
{
    Q_OBJECT

public:
    FileChoice(const QString& id, const QString& name, const QStringList& others,
               const QString& invitation, FileFormat::Content content);

    /// Empty while another entry is chosen.
    QString path() const { return currentIndex() == count() - 1 ? m_path : QString(); }
    void choose(const QString& path);

signals:
    void fileChosen();

private:
    QString m_path;
};

} // namespace pathscope
