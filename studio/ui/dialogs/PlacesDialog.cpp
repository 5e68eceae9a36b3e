#include "ui/dialogs/PlacesDialog.h"

#include "grid/Footing.h"
#include "io/Places.h"
#include "ui/widgets/Widgets.h"

#include <QLineEdit>
#include <QSettings>

namespace pathscope {

namespace {

QString notationName(Notation notation)
{
    return QStringList{Ui::tr("Column, row"), Ui::tr("Longitude, latitude"),
                       Ui::tr("Latitude, longitude (as web maps copy it)"),
                       Ui::tr("X, Y in the map's own coordinates")}[int(notation)];
}

/// A line to type a place in, above what is made of it.
class PlaceField
{
public:
    using Check = Result<> (*)(const Map&, Point);

    PlaceField(QFormLayout& form, const QString& id, const QString& name,
               std::optional<Point> present, Check check)
        : m_line(described(new QLineEdit, id, name))
        , m_verdict(makeParagraph())
        , m_present(present)
        , m_check(check)
    {
        m_verdict->setObjectName(id + ".verdict");
        m_verdict->setAlignment(Qt::AlignTop);
        // Room for a long reason, so that the fields hold still while one is typed in.
        m_verdict->setMinimumSize(380, 2 * m_verdict->fontMetrics().lineSpacing());
        addField(form, m_line);
        form.addRow(QString(), m_verdict);
    }

    std::optional<Point> cell() const { return m_cell; }

    /// False if the text is no place for this marker.
    bool read(const Map& map, Notation notation)
    {
        m_line->setPlaceholderText(
            m_present ? toQt(placeText(map, *m_present, notation).value_or("")) : QString());
        m_cell.reset();
        const std::string text = m_line->text().trimmed().toStdString();
        if (text.empty()) {
            showVerdict(m_present ? Ui::tr("Stays at cell %1").arg(toQt(toText(*m_present)))
                                  : QString(),
                        "muted");
            return true;
        }
        const auto cell =
            parsePlace(text, notation)
                .and_then([&](const Place& place) { return cellAt(map, place); })
                .and_then([&](Point at) { return m_check(map, at).map([at] { return at; }); });
        if (cell) {
            m_cell = *cell;
            showVerdict(Ui::tr("Goes to cell %1").arg(toQt(toText(*cell))), "muted");
        } else {
            showVerdict(sentence(cell.error().cause), "problem");
        }
        return cell.has_value();
    }

private:
    void showVerdict(const QString& text, const char* role)
    {
        m_verdict->setText(text);
        setRole(*m_verdict, role);
    }

    QLineEdit* m_line;
    QLabel* m_verdict;
    std::optional<Point> m_present;
    Check m_check;
    std::optional<Point> m_cell;
};

} // namespace

std::optional<TypedPlaces> askPlaces(QWidget& parent, const Problem& problem)
{
    const Map& map = problem.map;
    const std::vector<Notation> notations = notationsOf(map);
    QDialog dialog(&parent);
    QFormLayout* const form = makeForm();
    QSettings settings;
    const QString key = "places/notation";
    QComboBox* choice = nullptr;
    if (notations.size() > 1) {
        choice = makeChoice("places.notation", Ui::tr("Given as"), {});
        for (const Notation notation : notations)
            choice->addItem(notationName(notation), int(notation));
        const int last = choice->findData(settings.value(key, -1).toInt());
        choice->setCurrentIndex(last >= 0 ? last : 1);
        addField(*form, choice);
    }
    std::vector<PlaceField> fields{
        {*form, "places.start", Ui::tr("Start"), problem.start, checkStart},
        {*form, "places.goal", Ui::tr("Goal"), problem.goal, checkGoal}};
    if (hasHeights(map))
        fields.emplace_back(*form, "places.observer", Ui::tr("New observer"), std::nullopt,
                            checkObserver);
    finishDialog(dialog, Ui::tr("Place by Coordinates"), form, Ui::tr("Place"));

    const auto read = [&] {
        bool isValid = true;
        for (PlaceField& field : fields)
            isValid = field.read(map, notations[choice ? choice->currentIndex() : 0]) && isValid;
        allowAccepting(dialog, isValid);
    };
    onAnyChange(dialog, read);
    read();
    dialog.findChild<QLineEdit*>("places.start")->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (choice)
        settings.setValue(key, choice->currentData());
    return TypedPlaces{fields[0].cell(), fields[1].cell(),
                       fields.size() > 2 ? fields[2].cell() : std::nullopt};
}

} // namespace pathscope
