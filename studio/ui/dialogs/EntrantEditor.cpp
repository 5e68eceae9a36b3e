#include "ui/dialogs/EntrantEditor.h"

#include "bench/Sweep.h"
#include "document/AlgorithmLibrary.h"

#include <QLineEdit>

namespace pathscope {

namespace {

QLineEdit* makeLine(const QString& id, const QString& name, const QString& text,
                    const QString& placeholder)
{
    auto* const line = described(new QLineEdit(text), id, name);
    line->setPlaceholderText(placeholder);
    return line;
}

/// The variants of a plugin that is not loaded, and whose parameters are therefore not known.
Result<std::vector<Contender>> standInsFor(const Entrant& entrant)
{
    const Specification parts = splitSpecification(entrant.text);
    return variantsOfSettings(parts.settings).map([&](const std::vector<Variant>& variants) {
        std::vector<Contender> standIns;
        standIns.reserve(variants.size());
        for (const Variant& variant : variants)
            standIns.push_back({{},
                                entrant.labels.size() == 1
                                    ? labelOfVariant(entrant.labels[0], variant)
                                    : parts.name + variant.text});
        return standIns;
    });
}

/// What a field holds, which is a line or an editable list.
QString textOf(const QWidget& form, const QString& id)
{
    const QWidget* const field = form.findChild<QWidget*>(id);
    return field->property(field->inherits("QComboBox") ? "currentText" : "text")
        .toString()
        .trimmed();
}

} // namespace

EntrantEditor::EntrantEditor(std::vector<Algorithm> known, Algorithm::Asked likeliest)
    : m_known(std::move(known))
    , m_offered(sortedByName(m_known))
{
    std::ranges::stable_partition(m_offered,
                                  [&](const Algorithm& one) { return one.answers(likeliest); });
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setToolTip(tr("Drag to reorder. Speed-ups are against the first that is ticked."));
    QPushButton* const duplicate = makeButton("duplicate", tr("Duplicate"), [this] {
        if (const QListWidgetItem* const item = m_list->currentItem())
            m_list->setCurrentItem(
                insert(m_list->currentRow() + 1, Entrant(entryOf(*item).entrant), Qt::Checked));
        emit changed();
    });
    duplicate->setToolTip(tr("List this algorithm once more, for other settings"));
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeLabel(tr("Algorithms"), "strong"));
    column->addWidget(m_list, 1);
    column->addLayout(makeRow({nullptr, duplicate}));
    column->addLayout(m_form);
    connect(m_list, &QListWidget::currentItemChanged, this, &EntrantEditor::showFields);
    connect(m_list, &QListWidget::itemChanged, this, &EntrantEditor::changed);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &EntrantEditor::changed);
}

void EntrantEditor::setEntrants(const std::vector<Entrant>& entrants)
{
    m_list->clear();
    m_entries.clear();
    for (const Entrant& entrant : entrants)
        insert(m_list->count(), entrant, Qt::Checked);
    for (const Algorithm& algorithm : m_offered) {
        if (std::ranges::none_of(m_entries, [&](const Entry& entry) {
                return entry.plain && entry.plain->source() == algorithm.source();
            }))
            insert(m_list->count(), entrantOf(algorithm), Qt::Unchecked);
    }
    m_list->setCurrentRow(0);
    emit changed();
}

QListWidgetItem* EntrantEditor::insert(int row, const Entrant& entrant, Qt::CheckState state)
{
    const std::string name =
        entrant.isProgram ? entrant.text : splitSpecification(entrant.text).name;
    const auto known = std::ranges::find_if(m_known, [&](const Algorithm& algorithm) {
        return entrant.isProgram
                   ? name == entrantOf(algorithm).text
                   : !algorithm.isProgram() && (name == algorithm.path || name == algorithm.id);
    });
    auto* const item = new QListWidgetItem;
    item->setData(Qt::UserRole, int(m_entries.size()));
    item->setCheckState(state);
    m_entries.push_back({entrant, known == m_known.end() ? std::nullopt : std::optional(*known)});
    describe(*item);
    m_list->insertItem(row, item);
    return item;
}

EntrantEditor::Entry& EntrantEditor::entryOf(const QListWidgetItem& item)
{
    return m_entries[item.data(Qt::UserRole).toInt()];
}

void EntrantEditor::describe(QListWidgetItem& item)
{
    const auto& [entrant, plain] = entryOf(item);
    item.setText(plain && !entrant.isProgram
                     ? translatedName(plain->name) + "   "
                           + toQt(splitSpecification(entrant.text).settings).mid(1)
                     : toQt(entrant.text));
    item.setToolTip(plainTip(toQt(entrant.text)));
}

std::vector<const EntrantEditor::Entry*> EntrantEditor::ticked() const
{
    std::vector<const Entry*> entries;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            entries.push_back(&m_entries[m_list->item(row)->data(Qt::UserRole).toInt()]);
    }
    return entries;
}

std::vector<Entrant> EntrantEditor::entrants() const
{
    std::vector<Entrant> chosen;
    std::ranges::transform(ticked(), std::back_inserter(chosen), &Entry::entrant);
    return chosen;
}

std::vector<std::string> EntrantEditor::strangers() const
{
    std::vector<std::string> texts;
    for (const Entry* entry : ticked()) {
        if (!entry->plain)
            texts.push_back(entry->entrant.text);
    }
    return texts;
}

bool EntrantEditor::hasAgentSolver() const
{
    return std::ranges::any_of(ticked(), [](const Entry* entry) {
        return entry->plain && entry->plain->takesAgents && !entry->plain->isProgram();
    });
}

Result<> EntrantEditor::checkTakes(Algorithm::Asked asked) const
{
    for (const Entry* entry : ticked()) {
        // The maps are not known yet, so each is asked only for what it supports.
        if (const auto& plain = entry->plain)
            PATHSCOPE_TRY(plain->checkSupports(plain->features, asked));
    }
    return {};
}

Result<std::vector<std::string>> EntrantEditor::labels() const
{
    std::vector<Contender> all;
    for (const Entry* entry : ticked()) {
        const auto& [entrant, plain] = *entry;
        const auto own = plain || entrant.isProgram
                             ? contendersOf(entrant, plain.value_or(Algorithm()))
                             : standInsFor(entrant);
        PATHSCOPE_TRY(own);
        all.insert(all.end(), own->begin(), own->end());
    }
    PATHSCOPE_TRY(checkLabels(all));
    std::vector<std::string> names;
    std::ranges::transform(all, std::back_inserter(names), &Contender::label);
    return names;
}

void EntrantEditor::showFields()
{
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    if (!m_list->currentItem())
        return;
    const auto& [entrant, plain] = entryOf(*m_list->currentItem());
    if (plain && !entrant.isProgram) {
        const std::string settings = splitSpecification(entrant.text).settings;
        for (const Parameter& parameter : plain->parameters)
            addField(*m_form,
                     makeParameterField(parameter, toQt(valuesOf(settings, parameter.id))));
    } else {
        addField(*m_form, makeLine("entrant", entrant.isProgram ? tr("Command") : tr("Plugin"),
                                   toQt(entrant.text), {}));
    }
    addField(*m_form, makeLine("label", tr("Label"), toQt(joined(entrant.labels, "; ")),
                               tr("Its name in tables and plots")));
    for (const QLineEdit* line : findChildren<QLineEdit*>())
        connect(line, &QLineEdit::textChanged, this, &EntrantEditor::takeFields);
}

QWidget* EntrantEditor::makeParameterField(const Parameter& parameter, const QString& values)
{
    const QString id = "parameter." + toQt(parameter.id);
    const QString name = translatedName(parameter.label);
    const QString usual = toQt(parameter.format(parameter.defaultValue));
    if (parameter.type == PATHSCOPE_NUMBER || parameter.type == PATHSCOPE_SEED) {
        const QString sweep = parameter.type == PATHSCOPE_SEED ? "1..10" : "1, 2, 5..9";
        return makeLine(id, name, values, tr("%1, or several: %2").arg(usual, sweep));
    }
    const std::vector<std::string> choices = parameter.type == PATHSCOPE_SWITCH
                                                 ? std::vector<std::string>{"off", "on"}
                                                 : parameter.choices;
    QComboBox* const box = makeChoice(id, name, {});
    for (const std::string& choice : choices)
        box->addItem(toQt(choice));
    box->addItem(toQt(joined(choices)));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCurrentText(values.isEmpty() ? usual : values);
    return box;
}

void EntrantEditor::takeFields()
{
    QListWidgetItem& item = *m_list->currentItem();
    auto& [entrant, plain] = entryOf(item);
    if (plain && !entrant.isProgram) {
        std::vector<std::string> settings;
        for (const Parameter& parameter : plain->parameters) {
            const std::string values =
                textOf(*this, "parameter." + toQt(parameter.id)).toStdString();
            if (!values.empty() && values != parameter.format(parameter.defaultValue))
                settings.push_back(settingOf(parameter.id, values));
        }
        entrant.text = splitSpecification(entrant.text).name + (settings.empty() ? "" : ":")
                       + joined(settings, ",");
    } else {
        entrant.text = textOf(*this, "entrant").toStdString();
    }
    // A file may give each variant a label, and they stay until the field is edited.
    if (const std::string label = textOf(*this, "label").toStdString();
        label != joined(entrant.labels, "; "))
        entrant.labels.assign(label.empty() ? 0 : 1, label);
    item.setCheckState(Qt::Checked);
    describe(item);
    emit changed();
}

} // namespace pathscope
