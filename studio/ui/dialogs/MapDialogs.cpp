#include "render/SceneRenderer.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/PictureView.h"
#include "ui/widgets/Widgets.h"

#include <QListWidget>
#include <QRandomGenerator>

namespace pathscope {

namespace {

struct SizeFields
{
    SizeFields(QFormLayout& form, int least, int width, int height)
        : columns(makeWholeBox("columns", Ui::tr("Columns"), least, Map::longestSide, width))
        , rows(makeWholeBox("rows", Ui::tr("Rows"), least, Map::longestSide, height))
    {
        addField(form, columns);
        addField(form, rows);
    }

    QSpinBox* columns;
    QSpinBox* rows;
};

QString generatorName(std::string_view id)
{
    return sentence(translatedName(std::string(id)).toStdString());
}

class GenerateDialog : public QDialog
{
public:
    GenerateDialog(QWidget& parent, const Theme& theme)
        : QDialog(&parent)
        , m_style{.theme = &theme}
    {
        for (const Generator& generator : m_generators)
            m_kinds->addItem(generatorName(generator.id));
        m_kinds->setFixedWidth(std::max(m_kinds->sizeHintForColumn(0) + 30, 150));
        for (QWidget* field : {m_seed, m_density, m_loops})
            addField(*m_form, field);
        m_density->setSuffix(" %");
        m_loops->setSuffix(" %");
        m_form->insertRow(3, makeButton("shuffle", Ui::tr("Another Seed"), [this] {
                              m_seed->setValue(QRandomGenerator::global()->bounded(100'000));
                          }));
        auto* const side = new QWidget;
        side->setFixedWidth(std::max(m_form->sizeHint().width(), 250));
        auto* const column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->setSpacing(12);
        column->addLayout(m_form);
        column->addWidget(m_summary);
        column->addStretch();
        auto* const row = new QHBoxLayout;
        row->setSpacing(14);
        row->addWidget(m_kinds);
        row->addWidget(side);
        row->addWidget(m_preview, 1);
        finishDialog(*this, Ui::tr("Generate a Map"), row, Ui::tr("Generate"));
        resize(920, 440);

        onAnyChange(*this, [this] { preview(); });
        connect(m_kinds, &QListWidget::currentRowChanged, this, [this] {
            // A landscape needs far more cells than a maze does.
            const bool isTerrain = generator().id == "terrain";
            const bool hasOtherDefault =
                m_size.columns->value() == (isTerrain ? GeneratorOptions().width : 400);
            if (hasOtherDefault) {
                m_size.columns->setValue(isTerrain ? 400 : GeneratorOptions().width);
                m_size.rows->setValue(isTerrain ? 240 : GeneratorOptions().height);
            }
            preview();
        });
        m_kinds->setCurrentRow(0);
    }

    const Generator& generator() const
    {
        return m_generators.at(std::max(m_kinds->currentRow(), 0));
    }

    GeneratorOptions options() const
    {
        return {m_size.columns->value(), m_size.rows->value(), std::uint64_t(m_seed->value()),
                m_density->value() / 100.0, m_loops->value() / 100.0};
    }

private:
    void preview()
    {
        m_form->setRowVisible(m_density, generator().option == Generator::Option::Density);
        m_form->setRowVisible(m_loops, generator().option == Generator::Option::Loops);
        GeneratorOptions shown = options();
        constexpr int largest = 1001;
        const bool isReduced = std::max(shown.width, shown.height) > largest;
        m_summary->setText(
            toQt(generator().summary)
            + (isReduced ? "\n\n" + Ui::tr("The preview shows a smaller map of this kind.") : ""));
        shown.width = std::min(shown.width, largest);
        shown.height = std::min(shown.height, largest);
        const auto draw = [id = generator().id, shown, style = m_style](const Task&) {
            const Problem problem = generate(id, shown).value_or(Problem());
            const QRectF cells = toRect(problem.map.area());
            SceneRenderer renderer;
            renderer.render({.problem = problem, .style = style, .pixelRatio = 2},
                            Viewport::fitting(cells,
                                              cells.size()
                                                  .scaled(1000, 1000, Qt::KeepAspectRatio)
                                                  .toSize()
                                                  .expandedTo({1, 1}),
                                              false));
            return renderer.image();
        };
        m_job.enqueue(draw, [this](const QImage& picture) { m_preview->show(picture); });
    }

    SceneStyle m_style;
    std::vector<Generator> m_generators = generators();
    QListWidget* m_kinds = described(new QListWidget, "kind", Ui::tr("Kind"));
    QFormLayout* m_form = makeForm();
    SizeFields m_size{*m_form, 3, GeneratorOptions().width, GeneratorOptions().height};
    QSpinBox* m_seed = makeWholeBox("seed", Ui::tr("Seed"), 0, INT32_MAX, 1);
    QSpinBox* m_density = makeWholeBox("density", Ui::tr("Walls"), 0, 100, 25);
    QSpinBox* m_loops = makeWholeBox("loops", Ui::tr("Loops"), 0, 100, 0);
    QLabel* m_summary = makeParagraph();
    PictureView* m_preview = new PictureView(Ui::tr("Preview"));
    Job m_job;
};

} // namespace

std::optional<Problem> askNewMap(QWidget& parent)
{
    QDialog dialog(&parent);
    QFormLayout* const form = makeForm();
    const SizeFields size(*form, 1, 32, 20);
    finishDialog(dialog, Ui::tr("New Map"), form, Ui::tr("Create"));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Problem problem{Map(size.columns->value(), size.rows->value())};
    const Map& map = problem.map;
    problem.start = Point{map.width() / 6, map.height() / 2};
    problem.goal =
        Point{map.width() - 1 - map.width() / 6, map.width() == 1 ? 0 : map.height() / 2};
    return problem;
}

std::optional<Area> askResize(QWidget& parent, const Map& map)
{
    QDialog dialog(&parent);
    QFormLayout* const form = makeForm();
    const SizeFields size(*form, 1, map.width(), map.height());
    QComboBox* const anchor =
        makeChoice("anchor", Ui::tr("Keep the map at"),
                   {Ui::tr("Top left"), Ui::tr("Centre"), Ui::tr("Bottom right")});
    addField(*form, anchor);
    finishDialog(dialog, Ui::tr("Resize the Map"), form, Ui::tr("Resize"));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Point corner{(map.width() - size.columns->value()) * anchor->currentIndex() / 2,
                       (map.height() - size.rows->value()) * anchor->currentIndex() / 2};
    return Area{corner.x, corner.y, corner.x + size.columns->value(),
                corner.y + size.rows->value()};
}

std::optional<GeneratorChoice> askGenerate(QWidget& parent, const Theme& theme)
{
    GenerateDialog dialog(parent, theme);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return GeneratorChoice{dialog.generator().id, dialog.options()};
}

} // namespace pathscope
