// Ways to make the usual small widgets, so that each has its tool tip and accessible name, and
// shows text as text.
#pragma once

#include "ui/Words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace pathscope {

template <typename Widget>
Widget* described(Widget* widget, const QString& id, const QString& name)
{
    widget->setObjectName(id);
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    return widget;
}

/// `role` picks a look from the style sheet: "muted", "heading" or "problem".
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
QLabel* makeParagraph(const QString& text = {}, const char* role = "muted");
/// Gives a widget that is on show another look.
void setRole(QWidget& widget, const char* role);
QToolButton* makeToolButton(QAction* action, bool showsText = false);
QPushButton* makeButton(const QString& id, const QString& text, const std::function<void()>& click);
QCheckBox* makeCheckBox(const QString& id, const QString& text, bool isChecked = false);
QComboBox* makeChoice(const QString& id, const QString& name, const QStringList& items);
/// Texts, each with the value that stands for it.
using Choices = std::vector<std::pair<QString, QVariant>>;
/// Changes the items, with no signal. The chosen value stays if it is still there.
void offer(QComboBox& box, const Choices& choices);
QSpinBox* makeWholeBox(const QString& id, const QString& name, int least, int most, int value);
/// Shows only as many decimals as the value needs.
QDoubleSpinBox* makeNumberBox(const QString& id, const QString& name, double least, double most,
                              double value, const QString& suffix = {});

/// Labels the field with its accessible name.
void addField(QFormLayout& form, QWidget* field);
QFormLayout* makeForm();
/// A null stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
QWidget* scrollable(QLayout* contents);
/// A preview, with a column of a fixed width to its right that scrolls.
QLayout* besidePreview(QWidget* preview, QBoxLayout* column, int width);
void clearLayout(QLayout& layout);

/// Calls `changed` when the user changes any field within `parent`.
void onAnyChange(QWidget& parent, const std::function<void()>& changed);

/// Lays the dialog out above a button that accepts it and Cancel or, with no text for one, Close.
void finishDialog(QDialog& dialog, const QString& title, QLayout* contents,
                  const QString& acceptText = {});
/// Enables or disables that button.
void allowAccepting(const QDialog& dialog, bool isAllowed);

} // namespace pathscope
