#include "ui/widgets/ParameterForm.h"

#include "ui/widgets/Widgets.h"

namespace pathscope {

ParameterForm::ParameterForm()
{
    setLayout(makeForm());
    layout()->setContentsMargins({});
}

void ParameterForm::setAlgorithm(const std::optional<Algorithm>& algorithm)
{
    const Algorithm next = algorithm.value_or(Algorithm());
    const bool isSame = next.source() == m_algorithm.source() && next.hash == m_algorithm.hash
                        && next.values == m_algorithm.values;
    // A field gives up a half-typed number as it is hidden, which is not for the next algorithm.
    if (!isSame) {
        for (const QWidget* field : findChildren<QWidget*>())
            field->disconnect(this);
    }
    m_algorithm = next;
    setVisible(!next.parameters.empty());
    if (isSame)
        return;
    clearLayout(*layout());
    delete layout();
    QFormLayout* const form = makeForm();
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    setLayout(form);
    for (std::size_t index = 0; index < next.parameters.size(); ++index) {
        QWidget* const field = makeField(index);
        field->setToolTip(plainTip("--set " + toQt(next.parameters[index].id)));
        next.parameters[index].type == PATHSCOPE_SWITCH ? form->addRow(field)
                                                        : addField(*form, field);
    }
}

QWidget* ParameterForm::makeField(std::size_t index)
{
    const Parameter& parameter = m_algorithm.parameters[index];
    const double value = m_algorithm.values[index];
    const QString id = "parameter." + toQt(parameter.id);
    const QString label = translatedName(parameter.label);
    const auto set = [this, index](double chosen) {
        m_algorithm.values[index] = chosen;
        emit changed(Algorithm(m_algorithm));
    };

    if (parameter.type == PATHSCOPE_SWITCH) {
        QCheckBox* const box = makeCheckBox(id, menuText(label), value != 0);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (parameter.type == PATHSCOPE_CHOICE) {
        QComboBox* const box = makeChoice(id, label, {});
        for (const std::string& choice : parameter.choices)
            box->addItem(translatedName(choice));
        box->setCurrentIndex(int(value));
        connect(box, &QComboBox::currentIndexChanged, this, set);
        return box;
    }
    QDoubleSpinBox* const box =
        makeNumberBox(id, label, parameter.minimum, parameter.maximum, value);
    if (parameter.type == PATHSCOPE_SEED)
        box->setDecimals(0);
    else if (parameter.minimum < 1)
        box->setSingleStep(0.1);
    connect(box, &QDoubleSpinBox::valueChanged, this, set);
    return box;
}

} // namespace pathscope
