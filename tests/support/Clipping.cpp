#include "support/Clipping.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QStyleOption>
#include <QTabBar>
#include <QTableView>

namespace pathscope::testing {

namespace {

int widthOf(const QWidget& widget, const QString& text)
{
    return widget.fontMetrics().size(0, text).width();
}

/// In a dock that is behind another's tab, and so outside the window, or that is folded.
bool isPutAway(const QWidget& widget)
{
    const auto* const dock = qobject_cast<const QDockWidget*>(&widget);
    if (dock && (dock->geometry().right() < 0 || dock->widget()->maximumHeight() < 10))
        return true;
    return !widget.isWindow() && isPutAway(*widget.parentWidget());
}

/// Whether the widgets around it hide a part of it.
bool overhangs(const QWidget& widget)
{
    QRect place = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget& outer = *inner->parentWidget();
        place.translate(inner->pos());
        if (const auto* area = qobject_cast<const QScrollArea*>(outer.parentWidget());
            area && area->viewport() == &outer)
            place = QRect(place.x(), 0, place.width(), 1);
        if (!outer.rect().contains(place))
            return true;
    }
    return false;
}

QStringList cutIn(const QLabel& label)
{
    const QRect room = label.contentsRect().marginsRemoved(QMargins() + label.margin());
    const int flags = label.wordWrap() ? int(Qt::TextWordWrap) : 0;
    const QSize needed = label.textFormat() == Qt::PlainText || !label.text().contains('<')
                             ? label.fontMetrics().boundingRect(room, flags, label.text()).size()
                             : label.minimumSizeHint();
    const bool fits = needed.width() <= room.width() + 1 && needed.height() <= room.height() + 1;
    return label.text().isEmpty() || (fits && !overhangs(label)) ? QStringList()
                                                                 : QStringList(label.text());
}

QStringList cutIn(const QAbstractButton& button)
{
    if (button.objectName() == "qt_toolbar_ext_button")
        return {"the end of a tool bar"};
    // A push button asks for more than a short text needs.
    const int needed = qobject_cast<const QPushButton*>(&button)
                           ? widthOf(button, button.text().remove('&')) + 16
                           : button.sizeHint().width();
    const bool fits = button.width() >= needed && button.height() >= button.fontMetrics().height();
    return button.text().isEmpty() || (fits && !overhangs(button)) ? QStringList()
                                                                   : QStringList(button.text());
}

QStringList cutIn(const QComboBox& box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int room =
        box.style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box)
            .width();
    QStringList texts{box.currentIndex() < 0 ? box.placeholderText() : box.currentText()};
    for (int index = 0; index < box.count(); ++index)
        texts << box.itemText(index);
    texts.removeIf([&](const QString& text) { return widthOf(box, text) <= room - 2; });
    return overhangs(box) ? QStringList(box.currentText()) : texts;
}

/// What a user types may be of any length.
QStringList cutIn(const QLineEdit& line)
{
    const bool isNumber = qobject_cast<const QAbstractSpinBox*>(line.parentWidget()) != nullptr;
    const QString text = isNumber ? line.text() : line.placeholderText();
    return widthOf(line, text) + (isNumber ? 2 : 8) > line.width() || overhangs(line)
               ? QStringList(text)
               : QStringList();
}

QStringList cutIn(const QTabBar& bar)
{
    constexpr int padding = 8; // as in the style sheet
    QStringList texts;
    // The window parks the bars that it does not need outside itself.
    if (bar.geometry().right() < 0)
        return texts;
    for (int tab = 0; tab < bar.count(); ++tab) {
        const QRect place = bar.tabRect(tab);
        if (place.left() < 0 || place.right() > bar.width()
            || place.width() < widthOf(bar, bar.tabText(tab)) + 2 * padding)
            texts << bar.tabText(tab);
    }
    return texts;
}

/// Its headers, and its first rows. A last column of prose may run on to the right.
QStringList cutIn(const QTableView& table)
{
    QStringList texts;
    // Plugins and benchmarks add columns without end, and those are scrolled to.
    constexpr int columnsInView = 10;
    const QHeaderView& header = *table.horizontalHeader();
    const QAbstractItemModel& model = *table.model();
    for (int column = 0; header.isVisible() && column < header.count(); ++column) {
        const QString name = model.headerData(column, Qt::Horizontal).toString();
        const int width = header.sectionSize(column);
        if (header.isSectionHidden(column))
            continue;
        const bool isNumeric =
            (model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt()
             & Qt::AlignRight)
            != 0;
        const int needed = widthOf(header, name) + 6;
        const int end = header.sectionPosition(column) + (isNumeric ? width : needed);
        if (width < needed || (end > table.viewport()->width() && column < columnsInView))
            texts << name;
        const bool isProse = !isNumeric && column + 1 == header.count();
        for (int row = 0; !isProse && row < std::min(model.rowCount(), 10); ++row) {
            if (const QModelIndex cell = model.index(row, column);
                table.sizeHintForIndex(cell).width() > width)
                texts << cell.data().toString();
        }
    }
    return texts;
}

QStringList cutIn(const QListView& list)
{
    QStringList texts;
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        const QModelIndex index = list.model()->index(row, 0);
        // Paths are elided on purpose, at their start.
        if (list.textElideMode() != Qt::ElideLeft
            && list.sizeHintForIndex(index).width() > list.viewport()->width())
            texts << index.data().toString();
    }
    return texts;
}

template <typename... Kinds>
QStringList cutInAnyOf(const QWidget* widget)
{
    QStringList texts;
    ((texts += qobject_cast<const Kinds*>(widget) ? cutIn(*qobject_cast<const Kinds*>(widget))
                                                  : QStringList()),
     ...);
    return texts;
}

} // namespace

QStringList clippedTextsIn(const QWidget& root)
{
    // Each layout asks the one around it in turn.
    for (int depth = 0; depth < 6; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList found;
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != root.window() || isPutAway(*widget))
            continue;
        for (const QString& text : cutInAnyOf<QLabel, QAbstractButton, QComboBox, QLineEdit,
                                              QTabBar, QTableView, QListView>(widget))
            found << QString("%1 %2: %3")
                         .arg(widget->metaObject()->className(), widget->objectName(), text);
    }
    return found;
}

} // namespace pathscope::testing
