#include "base/Strings.h"
#include "grid/ProfileClasses.h"
#include "io/TerrainOptions.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"
#include "ui/widgets/Widgets.h"

#include <QLineEdit>
#include <QPainter>
#include <QScreen>

namespace pathscope {

namespace {

QLineEdit* makeListField(const QString& id, const QString& name,
                         const std::vector<std::string>& items)
{
    auto* const field = described(new QLineEdit(toQt(joined(items, " "))), id, name);
    field->setCursorPosition(0);
    return field;
}

std::vector<std::string> itemsOf(const QLineEdit& field)
{
    const std::string text = field.text().toStdString();
    const std::vector<std::string_view> items = split(text, " ,;");
    return {items.begin(), items.end()};
}

/// With an outline, so that white shows.
QLabel* makeSwatch(QColor colour)
{
    QPixmap picture(16, 16);
    picture.fill(Qt::gray);
    QPainter(&picture).fillRect(picture.rect().adjusted(1, 1, -1, -1), colour);
    QLabel* const swatch = makeLabel();
    swatch->setPixmap(picture);
    return swatch;
}

/// The fields for one class of ground or road.
struct ClassRow
{
    QDoubleSpinBox* cost;
    QCheckBox* isBlocked;
    QLineEdit* tags;
    QLineEdit* codes; ///< null for a road

    Result<> readInto(GroundClass& kind) const
    {
        kind.cost = isBlocked->isChecked() ? infiniteCost : cost->value();
        kind.tags = itemsOf(*tags);
        if (!codes)
            return {};
        kind.codes.clear();
        for (const std::string& item : itemsOf(*codes)) {
            const auto code = parseNumber<int>(item);
            if (!code)
                return fail(Text::tr("the code {0} is not a whole number", excerpt(item)));
            kind.codes.push_back(*code);
        }
        return {};
    }
};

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
        connect(ready, &QComboBox::activated, this, [this](int index) {
            report(profile().map([&](const Profile& edited) {
                present(withTagsAndCodesOf(edited, readyProfiles()[index]));
            }));
        });
        QPushButton* const add = makeButton("add", Ui::tr("Add a Class…"), [this] {
            if (const QString name = askText(*this, Ui::tr("Add a Class"), Ui::tr("Name"));
                !name.isEmpty())
                report(addClass(name.toStdString()));
        });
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
                report(profile().and_then([&](const Profile& edited) {
                    return saveProfile(edited, path.toStdString());
                }));
        });

        const Georeference& place = terrain.georeference;
        const double cellSize = place.cellSize(terrain.heights.height() / 2).x;
        m_cellSize->setValue(QString::number(cellSize, 'g', 5).toDouble());
        m_givenCellSize = m_cellSize->value();
        m_grid->setHorizontalSpacing(10);
        m_grid->setVerticalSpacing(4);
        m_grid->setContentsMargins({});
        m_grid->setAlignment(Qt::AlignTop);
        QFormLayout* const form = makeForm();
        for (QWidget* field :
             {m_maxSlope, m_maxHeightDiff, m_climbCost, m_exposureCost, m_cellSize, m_heightScale})
            addField(*form, field);
        addField(*form, m_traveller);
        form->addRow(m_climbsOnRoads);
        m_maxHeightDiff->setSpecialValueText(Ui::tr("Unlimited"));
        form->addRow(makeParagraph(Ui::tr("A cost is for one metre, or one cell where there are no "
                                          "units. Limits on slopes do not hold on roads.")));
        form->addRow(m_paceHint);
        form->addRow(
            makeParagraph(Ui::tr("Tags are OpenStreetMap's values, and codes are the numbers in a "
                                 "raster of classes. They apply to what you import next.")));
        form->addRow(m_error);
        auto* const columns = new QHBoxLayout;
        columns->setSpacing(20);
        columns->addWidget(scrollable(m_grid), 1);
        columns->addLayout(form);
        auto* const layout = new QVBoxLayout;
        layout->addLayout(makeRow({ready, add, nullptr, load, save}));
        layout->addLayout(columns);
        finishDialog(*this, Ui::tr("Cost Table"), layout, Ui::tr("Apply"));
        resize(QSize(1280, 640).boundedTo(screen()->availableSize() * 0.92));
        present(terrain.profile);
    }

    void accept() override
    {
        const auto edited = profile();
        report(edited.map([](const Profile&) {}));
        if (edited)
            QDialog::accept();
    }

    Result<Profile> profile() const
    {
        Profile result = m_profile;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            GroundClass& kind = index < result.cover.size()
                                    ? result.cover[index]
                                    : result.roads[index - result.cover.size()];
            PATHSCOPE_TRY(m_rows[index].readInto(kind));
        }
        result.traveller = Traveller(m_traveller->currentIndex());
        result.climbsOnRoads = m_climbsOnRoads->isChecked();
        result.maxSlope = m_maxSlope->value();
        result.maxHeightDiff =
            m_maxHeightDiff->value() < 0 ? infiniteCost : m_maxHeightDiff->value();
        result.climbCost = m_climbCost->value();
        result.exposureCost = m_exposureCost->value();
        PATHSCOPE_TRY(checkTagsAndCodes(result));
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
        m_error->setText(result ? QString() : sentence(result.error().message()));
    }

    Result<> addClass(const std::string& name)
    {
        auto edited = profile();
        PATHSCOPE_TRY(edited);
        std::vector<GroundClass>& cover = edited->cover;
        if (const auto known = edited->coverOfTag(name))
            return fail(Text::tr("{0} already means the class {1}", excerpt(name),
                                 excerpt(cover[*known].name)));
        GroundClass added = newClass(name, cover.back().cost, cover);
        if (split(name, " ,;").size() == 1)
            added.tags = {name};
        cover.insert(cover.end() - 1, added);
        PATHSCOPE_TRY(edited->validate());
        present(*edited);
        m_rows[cover.size() - 2].cost->setFocus();
        return {};
    }

    void addRow(const GroundClass& kind, const QString& name, QLineEdit* codes)
    {
        QDoubleSpinBox* const cost = makeNumberBox("cost." + toQt(kind.name), name, 0, 1e9,
                                                   std::isinf(kind.cost) ? 1 : kind.cost);
        cost->setToolTip(plainTip(name));
        QCheckBox* const isBlocked =
            makeCheckBox("blocked." + toQt(kind.name), Ui::tr("Impassable"));
        connect(isBlocked, &QCheckBox::toggled, cost, &QWidget::setDisabled);
        isBlocked->setChecked(std::isinf(kind.cost));
        QLineEdit* const tags =
            makeListField("tags." + toQt(kind.name), Ui::tr("Tags of %1").arg(name), kind.tags);
        m_rows.push_back({cost, isBlocked, tags, codes});
        const int row = int(m_rows.size());
        for (int column = 0;
             QWidget * widget : std::initializer_list<QWidget*>{
                 makeSwatch(kind.colour), makeLabel(sentence(name.toStdString())), cost, isBlocked})
            m_grid->addWidget(widget, row, column++);
        m_grid->addWidget(tags, row, 4, 1, codes ? 1 : 2);
        if (codes)
            m_grid->addWidget(codes, row, 5);
    }

    void present(const Profile& shown)
    {
        m_profile = shown;
        m_rows.clear();
        clearLayout(*m_grid);
        for (const auto& [column, title] :
             {std::pair{2, Ui::tr("Cost")}, {4, Ui::tr("Tags")}, {5, Ui::tr("Codes")}})
            m_grid->addWidget(makeLabel(title, "strong"), 0, column);
        for (const GroundClass& kind : shown.cover) {
            const QString name = translatedName(kind.name);
            std::vector<std::string> codes;
            std::ranges::transform(kind.codes, std::back_inserter(codes),
                                   [](int code) { return std::to_string(code); });
            addRow(
                kind, name,
                makeListField("codes." + toQt(kind.name), Ui::tr("Codes of %1").arg(name), codes));
        }
        const QStringList roads{Ui::tr("small road"), Ui::tr("medium road"), Ui::tr("large road")};
        for (int index = 0; index < roads.size(); ++index)
            addRow(shown.roads[index], roads[index], nullptr);
        m_grid->setColumnStretch(4, 5);
        m_grid->setColumnStretch(5, 1);
        m_traveller->setCurrentIndex(int(shown.traveller));
        m_climbsOnRoads->setChecked(shown.climbsOnRoads);
        m_paceHint->setVisible(shown.pace == Pace::Tobler);
        m_maxSlope->setValue(shown.maxSlope);
        m_maxHeightDiff->setValue(std::isinf(shown.maxHeightDiff) ? -1 : shown.maxHeightDiff);
        m_climbCost->setValue(shown.climbCost);
        m_exposureCost->setValue(shown.exposureCost);
    }

    Profile m_profile;
    QGridLayout* m_grid = new QGridLayout;
    std::vector<ClassRow> m_rows;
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
    QComboBox* m_traveller =
        makeChoice("traveller", Ui::tr("Ways to use"),
                   {Ui::tr("All"), Ui::tr("For walkers"), Ui::tr("For motor vehicles")});
    QCheckBox* m_climbsOnRoads =
        makeCheckBox("climbsOnRoads", Ui::tr("Climbing costs on roads too"));
    QLabel* m_paceHint = makeParagraph(Ui::tr("These costs are seconds at the best pace, which "
                                              "slopes slow by Tobler's hiking function."));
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
        Ui::tr("Change Profile"), [profile = dialog.profile().value(),
                                   scaling = dialog.scaling()](Problem& problem, const Task& task) {
            if (problem.map.terrain)
                problem.map.terrain->setProfile(profile);
            return applyTerrainOptions(problem.map, scaling, task).map([](const Notes&) {});
        });
}

} // namespace pathscope
