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
    ToolBox(Actions& actions, Document& document, const Playback& playback, ViewState& view);

    Tool& tool() const { return m_paste ? *m_paste : *m_chosen; }
    QToolBar* optionsBar() const { return m_optionsBar; }
    /// A submenu with every tool.
    QAction* menu() const { return m_menu; }
    const QString& chosenId() const { return m_chosen->description().id; }
    void choose(const QString& id);
    void paste(const Map& piece);

signals:
    void toolChanged();
    /// Why a tool did not do what it seemed to be asked. An empty text takes the last one back.
    void remarked(const QString& text);

private:
    void makeOptions();
    void takeUp(Tool& tool);
    void showOptions();
    void followMap();

    ToolOptions m_options;
    ToolContext::Remark m_remark = [this](const QString& text) { emit remarked(text); };
    ToolContext m_context;
    Tools m_tools;
    Tool* m_chosen = nullptr;
    std::unique_ptr<Tool> m_paste;
    QAction* m_terrainSeparator = nullptr;
    QToolBar* m_optionsBar;
    QAction* m_menu = nullptr;
    std::map<QString, QAction*> m_actionOfTool;
    std::vector<std::pair<ToolOptions::Option, QAction*>> m_optionFields;
    QSpinBox* m_size = nullptr;
    QComboBox* m_cover = nullptr;
    std::map<const Tool*, int> m_sizes;
};

} // namespace pathscope
