#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Widgets.h"

#include <QAction>
#include <QTabWidget>
#include <QTextBrowser>

namespace pathscope {

namespace {

QString keysPage(const QList<QAction*>& commands)
{
    QString html = "<table cellpadding=3>";
    const auto add = [&](const QString& key, const QString& meaning) {
        html += QString("<tr><td width=190><b>%1</b></td><td>%2</td></tr>")
                    .arg(key.toHtmlEscaped(), meaning.toHtmlEscaped());
    };
    add(Ui::tr("Wheel"), Ui::tr("Zoom"));
    add(Ui::tr("Middle button"), Ui::tr("Pan, with any tool"));
    add(Ui::tr("Alt+arrows, Enter"), Ui::tr("Choose a cell, and use the tool on it"));
    add(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
        Ui::tr("Cancel a stroke or a selection"));
    for (const QAction* action : commands) {
        if (!action->shortcut().isEmpty())
            add(action->shortcut().toString(QKeySequence::NativeText),
                action->statusTip().isEmpty() ? action->iconText() : action->statusTip());
    }
    return html + "</table>";
}

QString entryOf(const Algorithm& algorithm)
{
    const QString optimal = algorithm.needsAgents()
                                ? Ui::tr("Optimal: it finds the least sum of costs.")
                                : Ui::tr("Optimal: it finds a cheapest path.");
    return QString("<p><b>%1</b><br>%2 <i>%3</i></p>")
        .arg(translatedName(algorithm.name).toHtmlEscaped(),
             translatedName(algorithm.summary).toHtmlEscaped(),
             (algorithm.traits & PATHSCOPE_OPTIMAL) != 0 ? optimal : Ui::tr("Not always optimal."));
}

QString algorithmsPage(const AlgorithmLibrary& library)
{
    QString forPaths;
    QString forPlans;
    for (const Algorithm& algorithm : sortedByName(library.installed()))
        (algorithm.needsAgents() ? forPlans : forPaths) += entryOf(algorithm);
    return QString("<p>%1</p>%2<h3>%3</h3>%4")
        .arg(Ui::tr("In a cell, f is at the top, g at the bottom left and h at the bottom right. g "
                    "is the cost from the start, h is an estimate of the cost to the goal, and f "
                    "is their sum. The arrow points to the cell's parent."),
             forPaths, Ui::tr("For many agents"), forPlans);
}

} // namespace

void showHelp(QWidget& parent, const QList<QAction*>& commands, const AlgorithmLibrary& library)
{
    QDialog dialog(&parent);
    auto* const tabs = new QTabWidget;
    for (const auto& [title, html] : {std::pair{Ui::tr("Algorithms"), algorithmsPage(library)},
                                      {Ui::tr("Keys"), keysPage(commands)}}) {
        auto* const page = new QTextBrowser;
        page->setAccessibleName(title);
        page->setFrameShape(QFrame::NoFrame);
        page->document()->setDocumentMargin(14);
        page->setHtml(html);
        tabs->addTab(page, title);
    }
    finishDialog(dialog, Ui::tr("Help"), makeRow({tabs}));
    dialog.resize(700, 600);
    dialog.exec();
}

void showAbout(QWidget& parent)
{
    QDialog dialog(&parent);
    QLabel* const icon = makeLabel();
    icon->setPixmap(parent.windowIcon().pixmap(64));
    auto* const layout = new QVBoxLayout;
    layout->addWidget(icon);
    layout->addWidget(makeLabel("Pathscope " PATHSCOPE_VERSION, "heading"));
    layout->addWidget(
        makeParagraph(Ui::tr("A studio for studying path-finding on grids."), nullptr));
    layout->addWidget(
        makeParagraph(Ui::tr("Free software under the GPL, version 3 or later; the SDK and plugins "
                             "are under the MIT licence. "
                             "It builds on formats and ideas from Fornax, pathfind-visualiser, F. "
                             "M. Jönsson's thesis, dimdal-pathfinder, "
                             "Moving AI and Posthoc. The icons are Bootstrap Icons. The German and "
                             "Chinese texts are machine-translated.")));
    finishDialog(dialog, Ui::tr("About Pathscope"), layout);
    dialog.resize(460, 320);
    dialog.exec();
}

} // namespace pathscope
