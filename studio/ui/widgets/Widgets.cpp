#include "ui/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QStyle>
#include <QStyleOptionToolButton>

namespace pathscope {

namespace {

/// Qt drops group separators, which makes 15 of "1,5". Here a comma or a point is always the
/// decimal mark, and a number with one too many is not taken.
template <typename SpinBox>
class UngroupedBox : public SpinBox
{
public:
    QValidator::State validate(QString& text, int& position) const override
    {
        const QString mark = this->locale().decimalPoint();
        text.replace(',', mark).replace('.', mark);
        // Invalid would drop the key, and so join the digits on either side of it.
        return text.count(mark) > (takesFractions() ? 1 : 0) ? QValidator::Intermediate
                                                             : SpinBox::validate(text, position);
    }

    void fixup(QString&) const override {}

private:
    virtual bool takesFractions() const { return false; }
};

class NumberBox : public UngroupedBox<QDoubleSpinBox>
{
public:
    QString textFromValue(double value) const override
    {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance("00000000") + 36,
                QDoubleSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    bool takesFractions() const override { return decimals() > 0; }
};

/// Qt sets the text hard against the icon, and leaves two spaces' room after it.
class SpacedToolButton : public QToolButton
{
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        if (option->toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            option->text.prepend(' ');
    }
};

} // namespace

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* const label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(100);
    return label;
}

void setRole(QWidget& widget, const char* role)
{
    if (widget.property("role").toString() == QLatin1StringView(role))
        return;
    widget.setProperty("role", role);
    widget.style()->polish(&widget);
}

QToolButton* makeToolButton(QAction* action, bool showsText)
{
    auto* const button = new SpacedToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(showsText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QPushButton* makeButton(const QString& id, const QString& text, const std::function<void()>& click)
{
    auto* const button = described(new QPushButton(text), id, text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, click);
    return button;
}

QCheckBox* makeCheckBox(const QString& id, const QString& text, bool isChecked)
{
    auto* const box = described(new QCheckBox(text), id, text);
    box->setChecked(isChecked);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QComboBox* makeChoice(const QString& id, const QString& name, const QStringList& items)
{
    auto* const box = described(new QComboBox, id, name);
    box->addItems(items);
    box->setMaxVisibleItems(24);
    return box;
}

void offer(QComboBox& box, const Choices& choices)
{
    Choices present;
    for (int index = 0; index < box.count(); ++index)
        present.emplace_back(box.itemText(index), box.itemData(index));
    if (present == choices)
        return;
    const QSignalBlocker blocker(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [text, value] : choices)
        box.addItem(text, value);
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

QSpinBox* makeWholeBox(const QString& id, const QString& name, int least, int most, int value)
{
    auto* const box = described(new UngroupedBox<QSpinBox>, id, name);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QDoubleSpinBox* makeNumberBox(const QString& id, const QString& name, double least, double most,
                              double value, const QString& suffix)
{
    auto* const box = described(new NumberBox, id, name);
    box->setDecimals(8);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    return box;
}

void addField(QFormLayout& form, QWidget* field)
{
    QLabel* const label = makeLabel(field->accessibleName());
    // A least width lines up the fields of forms that stand one above another.
    label->setMinimumSize(std::max(label->sizeHint().width(), 112), field->sizeHint().height());
    form.addRow(label, field);
}

QFormLayout* makeForm()
{
    auto* const form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(5);
    return form;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* const row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

QWidget* scrollable(QLayout* contents)
{
    auto* const inner = new QWidget;
    inner->setLayout(contents);
    auto* const area = new QScrollArea;
    area->setWidget(inner);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QLayout* besidePreview(QWidget* preview, QBoxLayout* column, int width)
{
    column->setContentsMargins({});
    column->setSpacing(12);
    QWidget* const side = scrollable(column);
    side->setFixedWidth(width);
    auto* const row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(preview, 1);
    row->addWidget(side);
    return row;
}

void clearLayout(QLayout& layout)
{
    while (layout.count() > 0) {
        const std::unique_ptr<QLayoutItem> item(layout.takeAt(0));
        if (QWidget* widget = item->widget()) {
            // Later, because it may be the one whose signal led here.
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
    }
}

void onAnyChange(QWidget& parent, const std::function<void()>& changed)
{
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        if (const auto* choice = qobject_cast<QComboBox*>(widget))
            QObject::connect(choice, &QComboBox::currentIndexChanged, &parent, changed);
        else if (const auto* check = qobject_cast<QCheckBox*>(widget))
            QObject::connect(check, &QCheckBox::toggled, &parent, changed);
        else if (const auto* whole = qobject_cast<QSpinBox*>(widget))
            QObject::connect(whole, &QSpinBox::valueChanged, &parent, changed);
        else if (const auto* number = qobject_cast<QDoubleSpinBox*>(widget))
            QObject::connect(number, &QDoubleSpinBox::valueChanged, &parent, changed);
        else if (const auto* line = qobject_cast<QLineEdit*>(widget);
                 line && !line->objectName().startsWith("qt_"))
            QObject::connect(line, &QLineEdit::textChanged, &parent, changed);
    }
}

void finishDialog(QDialog& dialog, const QString& title, QLayout* contents,
                  const QString& acceptText)
{
    auto* const buttons = new QDialogButtonBox(
        acceptText.isEmpty() ? QDialogButtonBox::Close
                             : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!acceptText.isEmpty())
        buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* const layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setSpacing(12);
    // Room for the title.
    layout->addStrut(300);
    layout->addLayout(contents, 1);
    layout->addWidget(buttons);
    dialog.setWindowTitle(title);
}

void allowAccepting(const QDialog& dialog, bool isAllowed)
{
    dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setEnabled(isAllowed);
}

} // namespace pathscope
