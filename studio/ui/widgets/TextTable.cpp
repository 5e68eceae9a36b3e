#include "ui/widgets/TextTable.h"

#include "ui/widgets/Widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace pathscope {

class TextTable::Model : public QAbstractTableModel
{
public:
    Model(TextTable& table, QStringList headers)
        : QAbstractTableModel(&table)
        , m_table(table)
        , m_headers(std::move(headers))
    {}

    int rowCount(const QModelIndex& = {}) const override { return m_count; }
    int columnCount(const QModelIndex& = {}) const override { return int(m_headers.size()); }

    /// Returns whether they have changed.
    bool setHeaders(const QStringList& headers)
    {
        if (headers == m_headers)
            return false;
        beginResetModel();
        m_headers = headers;
        m_count = 0;
        endResetModel();
        return true;
    }

    void resize(int count, std::function<Entry(int, int)> entryAt)
    {
        const int before = rowCount();
        if (count < before)
            beginRemoveRows({}, count, before - 1);
        else if (count > before)
            beginInsertRows({}, before, count - 1);
        m_entryAt = std::move(entryAt);
        m_count = count;
        if (count != before)
            count < before ? endRemoveRows() : endInsertRows();
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        m_table.viewport()->update();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return rowCount() > 0 ? data(index(0, section), role)
                                  : int(Qt::AlignLeft | Qt::AlignVCenter);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers[section]
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Entry entry = m_entryAt(index.row(), index.column());
        switch (role) {
        case Qt::DisplayRole:
            return entry.text;
        case Qt::ToolTipRole:
            return plainTip(entry.tip.isEmpty() ? entry.text : entry.tip);
        case Qt::TextAlignmentRole:
            return int(Qt::AlignVCenter | (entry.number ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::ForegroundRole:
            return entry.colour.isValid() ? entry.colour : QVariant();
        case Qt::FontRole: {
            QFont bold = m_table.font();
            bold.setBold(true);
            return entry.isBold ? bold : QVariant();
        }
        case Qt::CheckStateRole:
            return entry.isChecked ? QVariant(*entry.isChecked ? Qt::Checked : Qt::Unchecked)
                                   : QVariant();
        default:
            return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex&) const override
    {
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable;
    }

    bool setData(const QModelIndex& index, const QVariant& value, int) override
    {
        m_hasJustChecked = true;
        emit m_table.rowChecked(index.row(), value.toInt() == Qt::Checked);
        return true;
    }

    /// A click on a check box does not choose its row.
    bool takeJustChecked() { return std::exchange(m_hasJustChecked, false); }

private:
    TextTable& m_table;
    QStringList m_headers;
    int m_count = 0;
    std::function<Entry(int, int)> m_entryAt;
    bool m_hasJustChecked = false;
};

TextTable::TextTable(const QString& id, const QString& name, const QStringList& headers)
    : m_model(new Model(*this, headers))
{
    setObjectName(id);
    setAccessibleName(name);
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setDefaultSectionSize(1);
    horizontalHeader()->hide();
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TextTable::widenColumns);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TextTable::widenColumns);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (!m_model->takeJustChecked() && index.row() >= 0)
            emit rowChosen(index.row());
    });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit rowOpened(index.row()); });
}

void TextTable::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void TextTable::setHeaders(const QStringList& headers)
{
    if (m_model->setHeaders(headers))
        narrowColumns();
}

void TextTable::narrowColumns()
{
    horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (horizontalHeader()->sectionResizeMode(column) != QHeaderView::Stretch)
            setColumnWidth(column, 1);
    }
}

int TextTable::heightOfRows() const
{
    return horizontalHeader()->sizeHint().height() + verticalHeader()->length()
           + horizontalScrollBar()->sizeHint().height();
}

void TextTable::setRows(std::vector<Row> rows)
{
    const auto shared = std::make_shared<std::vector<Row>>(std::move(rows));
    growTo(int(shared->size()), [shared](int row, int column) {
        return column < int((*shared)[row].size()) ? (*shared)[row][column] : Entry();
    });
}

void TextTable::growTo(int count, const std::function<Entry(int, int)>& entryAt)
{
    m_model->resize(count, entryAt);
    horizontalHeader()->setVisible(count > 0);
    horizontalHeader()->setStretchLastSection(count > 0
                                              && !entryAt(0, m_model->columnCount() - 1).number);
    setHorizontalScrollBarPolicy(count > 0 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    widenColumns();
}

/// They never narrow, so that a table holds still during playback.
void TextTable::widenColumns()
{
    // The style sheet's padding counts.
    ensurePolished();
    const int air = property("role") == "compact" ? 0 : 6;
    for (int column = 0; column < m_model->columnCount() && m_model->rowCount() > 0; ++column) {
        const bool isSorted = horizontalHeader()->isSortIndicatorShown()
                              && horizontalHeader()->sortIndicatorSection() == column;
        int width = fontMetrics().horizontalAdvance(
                        m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString())
                    + (isSorted ? 28 : 12) + air;
        // The rows in view, and the last, where counts are greatest.
        const int first = std::max(rowAt(0), 0);
        for (int sample = -1; sample < std::min(m_model->rowCount() - first, 30); ++sample) {
            const int row = sample < 0 ? m_model->rowCount() - 1 : first + sample;
            width = std::max(width, sizeHintForIndex(m_model->index(row, column)).width() + air);
        }
        const bool stretches =
            horizontalHeader()->sectionResizeMode(column) == QHeaderView::Stretch
            || (column + 1 == m_model->columnCount() && horizontalHeader()->stretchLastSection());
        if (width > columnWidth(column) && !stretches)
            setColumnWidth(column, std::min(width, 380));
    }
}

void TextTable::makeCompact()
{
    setProperty("role", "compact");
}

int TextTable::chosenRow() const
{
    return currentIndex().row();
}

void TextTable::highlight(int row)
{
    setSelectionMode(NoSelection);
    if (row < 0)
        selectionModel()->clear();
    else if (!selectionModel()->isRowSelected(row))
        selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                          QItemSelectionModel::ClearAndSelect
                                              | QItemSelectionModel::Rows);
}

void TextTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    // A folded panel keeps a sliver of its height.
    if (m_model->rowCount() > 0 || viewport()->height() < fontMetrics().height())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(16, 4, -16, -4),
                     Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void TextTable::keyPressEvent(QKeyEvent* event)
{
    const int before = chosenRow();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && before >= 0) {
        emit rowChosen(before);
        emit rowOpened(before);
        return;
    }
    QTableView::keyPressEvent(event);
    m_model->takeJustChecked();
    if (chosenRow() != before && chosenRow() >= 0)
        emit rowChosen(chosenRow());
}

} // namespace pathscope
