#include "io/TerrainOptions.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

namespace pathscope {

namespace {

class CostTableDialog : public QDialog
{
public:
    CostTableDialog(QWidget& parent, const Terrain& terrain)
        : QDialog(&parent)
    {
        QComboBox* const ready = makeChoice("ready", Ui::tr("Start from"), {});
        ready->setPlaceholderText(ready->accessibleName());
        for (const Profile& profile : readyProfiles())
            ready->addItem(translatedName(profile.name));
        connect(ready, &QComboBox::activated, this,
                [this](int index) { present(readyProfiles()[index]); });
        const QStringList filters{Ui::tr("Profiles (*.json)")};
        QPushButton* const load = makeButton("load", Ui::tr("Load…"), [this, filters] {
            if (const QString path = askOpenPath(*this, Ui::tr("Load a Profile"), filters);
                !path.isEmpty())
                report(loadProfile(path.toStdString()).map([this](const Profile& loaded) {
                    present(loaded);
                }));
        });
        QPushButton* const save = makeButton("save", Ui::tr("Save…"), [this, filters] {
            if (const QString path =
                    askSavePath(*this, Ui::tr("Save the Profile"), "profile", filters);
                !path.isEmpty())
                report(saveProfile(profile(), path.toStdString()));
        });

        const Georeference& place = terrain.georeference;
        m_cellSize->setValue(place.cellSize(terrain.heights.height() / 2).x);
        m_givenCellSize = m_cellSize->value();
        m_grid->setHorizontalSpacing(10);
        m_grid->setVerticalSpacing(4);
        m_grid->setContentsMargins({});
        m_grid->setAlignment(Qt::AlignTop);
        QFormLayout* const form = makeForm();
        for (QWidget* field :
             {m_maxSlope, m_maxHeightDiff, m_climbCost, m_exposureCost, m_cellSize, m_heightScale})
            addField(*form, field);
        m_maxHeightDiff->setSpecialValueText(Ui::tr("Unlimited"));
        form->addRow(makeParagraph(Ui::tr("A cost is for one metre, or one cell where there are no "
                                          "units. Roads ignore slopes.")));
        form->addRow(m_error);
        auto* const columns = new QHBoxLayout;
        columns->setSpacing(20);
        columns->addWidget(scrollable(m_grid), 3);
        columns->addLayout(form, 2);
        auto* const layout = new QVBoxLayout;
        layout->addLayout(makeRow({ready, nullptr, load, save}));
        layout->addLayout(columns);
        finishDialog(*this, Ui::tr("Cost Table"), layout, Ui::tr("Apply"));
        resize(800, 580);
        present(terrain.profile);
    }

    Profile profile() const
    {
        Profile result = m_profile;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            GroundClass& kind = index < result.cover.size()
                                    ? result.cover[index]
                                    : result.roads[index - result.cover.size()];
            kind.cost =
                m_rows[index].second->isChecked() ? infiniteCost : m_rows[index].first->value();
        }
        result.maxSlope = m_maxSlope->value();
        result.maxHeightDiff =
            m_maxHeightDiff->value() < 0 ? infiniteCost : m_maxHeightDiff->value();
        result.climbCost = m_climbCost->value();
        result.exposureCost = m_exposureCost->value();
        return result;
    }

    TerrainOptions scaling() const
    {
        return {.heightScale = m_heightScale->value() != 1 ? std::optional(m_heightScale->value())
                                                           : std::nullopt,
                .cellSize = m_cellSize->value() != m_givenCellSize
                                ? std::optional(m_cellSize->value())
                                : std::nullopt};
    }

private:
    void report(const Result<>& result)
    {
        m_error->setText(result ? QString() : toQt(result.error().message()));
    }

    void addRow(const GroundClass& kind, const QString& name)
    {
        QPixmap colour(14, 14);
        colour.fill(QColor(kind.colour));
        QLabel* const swatch = makeLabel();
        swatch->setPixmap(colour);
        QDoubleSpinBox* const cost = makeNumberBox("cost." + toQt(kind.name), name, 0, 1e9,
                                                   std::isinf(kind.cost) ? 1 : kind.cost);
        cost->setToolTip(plainTip(name));
        QCheckBox* const isBlocked =
            makeCheckBox("blocked." + toQt(kind.name), Ui::tr("Impassable"));
        connect(isBlocked, &QCheckBox::toggled, cost, &QWidget::setDisabled);
        isBlocked->setChecked(std::isinf(kind.cost));
        for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{
                                 swatch, makeLabel(name), cost, isBlocked})
            m_grid->addWidget(widget, int(m_rows.size()), column++);
        m_rows.emplace_back(cost, isBlocked);
    }

    void present(const Profile& shown)
    {
        m_profile = shown;
        m_rows.clear();
        clearLayout(*m_grid);
        for (const GroundClass& kind : shown.cover)
            addRow(kind, translatedName(kind.name));
        const QStringList roads{Ui::tr("small road"), Ui::tr("medium road"), Ui::tr("large road")};
        for (int index = 0; index < roads.size(); ++index)
            addRow(shown.roads[index], roads[index]);
        m_grid->setColumnStretch(1, 1);
        m_maxSlope->setValue(shown.maxSlope);
        m_maxHeightDiff->setValue(std::isinf(shown.maxHeightDiff) ? -1 : shown.maxHeightDiff);
        m_climbCost->setValue(shown.climbCost);
        m_exposureCost->setValue(shown.exposureCost);
    }

    Profile m_profile;
    QGridLayout* m_grid = new QGridLayout;
    std::vector<std::pair<QDoubleSpinBox*, QCheckBox*>> m_rows;
    QDoubleSpinBox* m_maxSlope =
        makeNumberBox("maxSlope", Ui::tr("Steepest slope"), 0, 90, 90, "°");
    QDoubleSpinBox* m_maxHeightDiff =
        makeNumberBox("maxHeightDiff", Ui::tr("Highest step"), -1, 1e6, -1, " m");
    QDoubleSpinBox* m_climbCost = makeNumberBox("climbCost", Ui::tr("Cost of climbing"), 0, 1e9, 0);
    QDoubleSpinBox* m_exposureCost =
        makeNumberBox("exposureCost", Ui::tr("Cost of being seen"), 0, 1e9, 0);
    QDoubleSpinBox* m_cellSize = makeNumberBox("cellSize", Ui::tr("Cell size"), 1e-4, 1e6, 1, " m");
    QDoubleSpinBox* m_heightScale =
        makeNumberBox("heightScale", Ui::tr("Multiply heights by"), 0, 1e6, 1);
    double m_givenCellSize = 1;
    QLabel* m_error = makeParagraph({}, "problem");
};

} // namespace

void editCostTable(QWidget& parent, Document& document)
{
    const std::optional<Terrain>& terrain = document.problem().map.terrain;
    if (!terrain)
        return;
    CostTableDialog dialog(parent, *terrain);
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.editInBackground(
        Ui::tr("Change Profile"), [profile = dialog.profile(),
                                   scaling = dialog.scaling()](Problem& problem, const Task& task) {
            if (problem.map.terrain)
                problem.map.terrain->setProfile(profile);
            return applyTerrainOptions(problem.map, scaling, task).map([](const Notes&) {});
        });
}

} // namespace pathscope
