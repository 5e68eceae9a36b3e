#pragma once

#include "document/Document.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace pathscope {

/// The rows of a form that say whether a robot walks the document's map, and how far it sees.
class RobotFields
{
public:
    RobotFields(Document& document, QFormLayout& form);

    void show(const Problem& problem, bool isEditable);

private:
    QFormLayout& m_form;
    QComboBox* m_kind;
    QDoubleSpinBox* m_range;
};

} // namespace pathscope
