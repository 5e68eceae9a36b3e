#pragma once

#include "ui/tools/Tool.h"

class QComboBox;
class QSpinBox;

namespace pathscope {

/// The bar of tools, which knows the chosen one, and the fields for its options.
class ToolBox : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolBox(Studio& studio);

    Tool& tool() const { return m_paste ? *m_paste : *m_chosen; }
    QToolBar* optionsBar() const { return m_optionsBar; }
    void paste(const Map& piece);

signals:
    void toolChanged();

private:
    void makeOptions();
    void choose(Tool& tool);
    void followMap();

    Studio& m_studio;
    ToolOptions m_options;
    Tools m_tools;
    Tool* m_chosen = nullptr;
    std::unique_ptr<Tool> m_paste;
    QToolBar* m_optionsBar;
    std::vector<std::pair<ToolOptions::Option, QAction*>> m_optionFields;
    QSpinBox* m_size = nullptr;
    QComboBox* m_cover = nullptr;
    std::map<const Tool*, int> m_sizes;
};

} // namespace pathscope
