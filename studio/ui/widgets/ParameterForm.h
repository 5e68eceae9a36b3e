#pragma once

#include "solvers/Algorithm.h"

#include <QWidget>

namespace pathscope {

/// A field for each parameter that an algorithm declares.
class ParameterForm : public QWidget
{
    Q_OBJECT

public:
    ParameterForm();

    void setAlgorithm(const std::optional<Algorithm>& algorithm);

signals:
    void changed(const pathscope::Algorithm& algorithm);

private:
    QWidget* makeField(std::size_t index);

    Algorithm m_algorithm;
};

} // namespace pathscope
