#pragma once

#include <QTableView>

#include <functional>

namespace pathscope {

/// A table of plain text, which says what to do when it is empty.
class TextTable : public QTableView
{
    Q_OBJECT

public:
    struct Entry
    {
        Entry(QString shown = {}) // NOLINT(*-explicit-*): a row is a list of texts
            : text(std::move(shown))
        {}
        Entry(QString shown, double value)
            : text(std::move(shown))
            , number(value)
        {}

        QString text;
        std::optional<double> number; ///< aligns it to the right
        std::optional<bool> isChecked;
        QColor colour;
        QString tip;
        bool isBold = false;
    };
    using Row = std::vector<Entry>;

    TextTable(const QString& id, const QString& name, const QStringList& headers);

    void setPlaceholder(const QString& text);
    /// Other headers than before leave it without rows.
    void setHeaders(const QStringList& headers);
    void setRows(std::vector<Row> rows);
    /// The same for long tables, whose rows are made only when they are needed.
    void growTo(int count, const std::function<Entry(int row, int column)>& entryAt);
    /// For many columns in a narrow dock.
    void makeCompact();
    /// Columns only widen, until this says that the rows are about something else.
    void narrowColumns();
    /// What it takes to show them all.
    int heightOfRows() const;

    /// -1 is none.
    int chosenRow() const;
    /// Highlights a row, or none for -1. From then on, the pointer alone
    /// highlights none.
    void highlight(int row);

signals:
    /// By a click or by the keyboard.
    void rowChosen(int row);
    /// By a double click or Enter.
    void rowOpened(int row);
    void rowChecked(int row, bool isChecked);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void widenColumns();

    Model* m_model;
    QString m_placeholder;
};

} // namespace pathscope
