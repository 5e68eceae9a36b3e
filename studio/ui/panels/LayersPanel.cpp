#include "ui/panels/Panels.h"

#include <QColorDialog>
#include <QPainter>

namespace pathscope {

namespace {

QIcon swatchOf(QRgb colour)
{
    QPixmap pixmap(64, 40);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(pixmap.rect(), 8, 8);
    painter.end();
    return pixmap;
}

/// A switch and a colour for each layer of the runs on show. It is offered only while there is one.
class LayersPanel : public RunPanel
{
public:
    LayersPanel(RunList& runs, ViewState& view)
        : RunPanel(runs, PanelId::Layers, "layers", Ui::tr("Layers"))
        , m_view(view)
    {
        m_grid->setVerticalSpacing(2);
        m_grid->setColumnStretch(1, 1);
        auto* const column = new QVBoxLayout;
        column->setContentsMargins(12, 8, 12, 8);
        column->addLayout(m_grid);
        column->addSpacing(6);
        column->addLayout(makeRow({m_reset, nullptr}));
        column->addStretch();
        setContents(nullptr, scrollable(column));

        for (const auto signal : {&RunList::changed, &RunList::analysisChanged})
            connect(&runs, signal, this, [this] { takeNames(); });
        connect(&view.plans(), &PlanClock::showChanged, this, [this] { takeNames(); });
        refreshOn(&view, &ViewState::styleChanged);
        setOffered(false);
    }

private:
    struct Row
    {
        std::string name;
        QToolButton* colour;
        QCheckBox* box;
    };

    void takeNames()
    {
        const std::vector<std::string> names = m_view.layerNames();
        // A search that is repeated after an edit has no layers at first.
        const bool mayGainMore = std::ranges::any_of(runs().shown(), &Track::isRunning);
        if ((names.empty() && mayGainMore) || std::ranges::equal(names, m_rows, {}, {}, &Row::name))
            return;
        clearLayout(*m_grid);
        m_rows.clear();
        for (const std::string& name : names)
            addRow(name);
        refresh();
        setOffered(!names.empty());
    }

    void addRow(const std::string& name)
    {
        const std::size_t index = m_rows.size();
        const QString text = translatedName(name).simplified().left(60);
        const Row& row = m_rows.emplace_back(Row{
            name,
            described(new QToolButton, "layers.colour." + text, Ui::tr("Colour of %1").arg(text)),
            makeCheckBox("layers.show." + text, menuText(text))});
        row.colour->setToolTip(plainTip(row.colour->accessibleName()));
        row.colour->setAutoRaise(true);
        row.colour->setIconSize({24, 15});
        row.box->setToolTip(plainTip(text));
        m_grid->addWidget(row.colour, int(index), 0);
        m_grid->addWidget(row.box, int(index), 1);
        connect(
            row.colour, &QToolButton::clicked, this, [this, name] { askColour(name); },
            Qt::QueuedConnection);
        connect(row.box, &QCheckBox::clicked, this,
                [this, name](bool isOn) { setShown(name, isOn); });
    }

    void setShown(const std::string& name, bool isShown)
    {
        m_view.changeStyle([&](SceneStyle& style) {
            // Where the View menu has hidden them all, only this one comes back.
            for (const Row& row : m_rows)
                style.pluginLayers[row.name].isHidden =
                    row.name == name ? !isShown : !style.shows(row.name);
            style.setShown(MapLayer::Plugin, true);
        });
    }

    void askColour(const std::string& name)
    {
        QColorDialog dialog(QColor(m_view.style().colourOf(name, m_view.layerNames())), this);
        dialog.setWindowTitle(
            Ui::tr("Colour of %1").arg(translatedName(name).simplified().left(60)));
        if (dialog.exec() == QDialog::Accepted)
            m_view.changeStyle([&](SceneStyle& style) {
                style.pluginLayers[name].colour = dialog.selectedColor().rgb();
            });
    }

    void resetColours()
    {
        m_view.changeStyle([this](SceneStyle& style) {
            for (const Row& row : m_rows)
                style.pluginLayers[row.name].colour.reset();
        });
    }

    void refresh() override
    {
        const SceneStyle& style = m_view.style();
        const std::vector<std::string> names = m_view.layerNames();
        for (const Row& row : m_rows) {
            row.box->setChecked(style.shows(row.name));
            row.colour->setIcon(swatchOf(style.colourOf(row.name, names)));
        }
        m_reset->setEnabled(std::ranges::any_of(
            m_rows, [&](const Row& row) { return style.choiceOf(row.name).colour.has_value(); }));
    }

    ViewState& m_view;
    std::vector<Row> m_rows;
    QGridLayout* m_grid = new QGridLayout;
    QPushButton* m_reset =
        makeButton("layers.reset", Ui::tr("Use the Theme's Colours"), [this] { resetColours(); });
};

} // namespace

Panel* makeLayersPanel(RunList& runs, ViewState& view)
{
    return new LayersPanel(runs, view);
}

} // namespace pathscope
