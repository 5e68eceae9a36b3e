#include "ui/panels/Panels.h"
#include "ui/widgets/TextTable.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QRegularExpression>

namespace pathscope {

namespace {

/// The line of the run's own code that a line of a Python traceback names.
std::optional<SourceLine> lineNamedIn(std::string_view printed, const Run& run)
{
    static const QRegularExpression frame(R"re(^\s*File "(.*)", line (\d+))re");
    const QRegularExpressionMatch match = frame.match(toQt(printed));
    for (const auto& file : run.listing().files()) {
        if (match.hasMatch() && match.captured(1) == toQt(file->path))
            return SourceLine{file, match.captured(2).toInt()};
    }
    return std::nullopt;
}

/// What the algorithm printed. Lines that are tied to an iteration follow the clock.
class LogPanel : public RunPanel
{
public:
    LogPanel(RunList& runs, Playback& playback, ViewState& view)
        : RunPanel(runs, PanelId::Log, "log", Ui::tr("Log"), 120)
    {
        m_table->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_table->setPlaceholder(Ui::tr("What the algorithm prints appears here."));
        m_copy = makeButton("log.copy", Ui::tr("Copy"), [this] {
            QGuiApplication::clipboard()->setText(toQt(m_printout->text()));
        });
        auto* const row = new QHBoxLayout(this);
        row->addWidget(m_table, 1);
        row->addWidget(m_copy, 0, Qt::AlignTop);
        row->setContentsMargins(0, 3, 6, 0);
        connect(m_table, &TextTable::rowChosen, this, [this, &playback, &view](int line) {
            const Position position = m_printout->lines().at(line).position;
            if (position != Printout::untied)
                position == 0 ? playback.seekTo(0) : playback.seekToEvent(position - 1);
            m_chosen = line;
            // A traceback quotes the code below each place that it names.
            for (const int named : {line, std::max(line - 1, 0)}) {
                if (const auto source = lineNamedIn(m_printout->textOf(named), *m_run)) {
                    emit view.lineAsked(*source);
                    break;
                }
            }
        });
        refreshOn(&runs, &RunList::runChanged, &RunList::momentChanged);
    }

private:
    /// The last line that had been printed at a position, or the chosen one if that was printed
    /// then.
    int lineAt(Position position) const
    {
        const std::vector<Printout::Line>& lines = m_printout->lines();
        if (m_chosen < std::ssize(lines) && m_chosen >= 0
            && (lines[m_chosen].position == position
                || lines[m_chosen].position == Printout::untied))
            return m_chosen;
        int line = int(lines.size()) - 1;
        while (m_isTied && position < m_run->log().size() && line >= 0
               && lines[line].position > position)
            --line;
        return line;
    }

    void refresh() override
    {
        const RunPointer& run = track().run();
        if (const std::uint64_t bytes = run ? run->printedBytes() : 0;
            run != m_run || bytes != m_bytes) {
            m_run = run;
            m_bytes = bytes;
            m_chosen = -1;
            m_printout = std::make_shared<const Printout>(run ? run->printout() : Printout());
            m_isTied = std::ranges::any_of(m_printout->lines(), [](const Printout::Line& line) {
                return line.position != Printout::untied;
            });
        }
        const MomentPointer& moment = track().moment();
        const Position position =
            moment && moment->run == run ? moment->state.position() : EventLog::mostEvents;
        m_copy->setVisible(!m_printout->lines().empty());
        m_table->setHeaders(m_isTied ? QStringList{Ui::tr("Iteration"), Ui::tr("Output")}
                                     : QStringList{Ui::tr("Output")});
        m_table->growTo(
            int(m_printout->lines().size()),
            [run, printout = m_printout, isTied = m_isTied, position,
             toCome = palette().color(QPalette::PlaceholderText)](int line, int column) {
                const Position at = printout->lines()[line].position;
                TextTable::Entry entry(toQt(printout->textOf(line).substr(0, 2000)));
                if (isTied && column == 0)
                    entry = {at == Printout::untied ? QString()
                                                    : countText(run->log().iterationAt(at)),
                             0};
                entry.colour = at != Printout::untied && at > position ? toCome : QColor();
                return entry;
            });
        m_table->highlight(lineAt(position));
    }

    TextTable* m_table = new TextTable("log.text", Ui::tr("Log"), {});
    QPushButton* m_copy = nullptr;
    RunPointer m_run;
    std::uint64_t m_bytes = 0;
    std::shared_ptr<const Printout> m_printout = std::make_shared<Printout>();
    bool m_isTied = false;
    int m_chosen = -1;
};

} // namespace

Panel* makeLogPanel(RunList& runs, Playback& playback, ViewState& view)
{
    return new LogPanel(runs, playback, view);
}

} // namespace pathscope
