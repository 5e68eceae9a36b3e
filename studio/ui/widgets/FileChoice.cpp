#include "ui/widgets/FileChoice.h"

#include "ui/Actions.h"
#include "ui/files/Filters.h"
#include "ui/widgets/Questions.h"

#include <QFileInfo>

namespace pathscope {

FileChoice::FileChoice(const QString& id, const QString& name, const QStringList& others,
                       const QString& invitation, FileFormat::Content content)
{
    described(this, id, name);
    addItems(others);
    addItem(invitation);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    connect(this, &QComboBox::activated, this, [=, this](int index) {
        if (index != count() - 1)
            return;
        if (const QString path = askOpenPath(*this, name, openFilters({content})); !path.isEmpty())
            choose(path);
        else if (m_path.isEmpty())
            setCurrentIndex(0);
    });
}

void FileChoice::choose(const QString& path)
{
    m_path = path;
    setItemText(count() - 1, QFileInfo(path).fileName());
    setCurrentIndex(count() - 1);
    emit fileChosen();
}

} // namespace pathscope
