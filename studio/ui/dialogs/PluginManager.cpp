#include "ui/Appearance.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/Widgets.h"

#include <QAction>

namespace pathscope {

void managePlugins(QWidget& parent, AlgorithmLibrary& library, const QList<QAction*>& waysToAdd)
{
    QDialog dialog(&parent);
    auto* const table =
        new TextTable("plugins", Ui::tr("Algorithms"),
                      {Ui::tr("Algorithm"), Ui::tr("State"), Ui::tr("Path or command")});
    table->setFrameShape(QFrame::StyledPanel);
    table->setTextElideMode(Qt::ElideMiddle);
    QLabel* const detail = makeParagraph({}, nullptr);
    detail->setMinimumHeight(3 * detail->fontMetrics().height());
    detail->setAlignment(Qt::AlignTop);
    const auto chosen = [&]() -> const AlgorithmLibrary::Entry* {
        return table->chosenRow() >= 0 && table->chosenRow() < int(library.entries().size())
                   ? &library.entries()[table->chosenRow()]
                   : nullptr;
    };
    QPushButton* const remove = makeButton("remove", Ui::tr("Remove"), [&] {
        library.remove(chosen() ? std::string(chosen()->path) : "");
    });

    const auto refresh = [&] {
        std::vector<TextTable::Row> rows;
        for (const AlgorithmLibrary::Entry& entry : library.entries()) {
            TextTable::Entry state(entry.algorithm ? Ui::tr("Ready")
                                                   : sentence(entry.algorithm.error().cause));
            state.colour = entry.algorithm ? QColor() : QColor(faultRed);
            rows.push_back({entry.algorithm ? translatedName(entry.algorithm->name)
                                            : toQt(fileNameOf(entry.path)),
                            state, toQt(entry.path)});
        }
        table->setRows(rows);
        const AlgorithmLibrary::Entry* const entry = chosen();
        remove->setEnabled(entry && entry->wasAdded);
        if (entry)
            detail->setText(entry->algorithm ? translatedName(entry->algorithm->summary)
                                             : toQt(entry->algorithm.error().message()));
        else
            detail->setText(
                Ui::tr("Plugins in %1 are found by themselves.").arg(toQt(userPluginFolder())));
    };
    QObject::connect(&library, &AlgorithmLibrary::changed, &dialog, refresh);
    QObject::connect(table, &TextTable::rowChosen, &dialog, refresh);
    refresh();

    QHBoxLayout* const buttons = makeRow(
        {makeButton("rescan", Ui::tr("Look Again"), [&] { library.rescan(); }), nullptr, remove});
    for (int index = 0; QAction * action : waysToAdd)
        buttons->insertWidget(index++, makeButton(action->objectName(), action->iconText() + "…",
                                                  [action] { action->trigger(); }));
    auto* const layout = new QVBoxLayout;
    layout->addWidget(table, 1);
    layout->addWidget(detail);
    layout->addLayout(buttons);
    finishDialog(dialog, Ui::tr("Plugins and Programs"), layout);
    dialog.resize(860, 520);
    dialog.exec();
}

} // namespace pathscope
