#include "analysis/Checks.h"
#include "formats/FileNames.h"
#include "ui/panels/Panels.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/EventTexts.h"

namespace pathscope {

namespace {

/// The code that made the run, with the line of the last event lit.
class SourcePanel : public RunPanel
{
public:
    SourcePanel(RunList& runs, Playback& playback, ViewState& view, const ShowPanel& showPanel)
        : RunPanel(runs, PanelId::Source, "source", Ui::tr("Source"), 30)
        , m_playback(playback)
    {
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_caption->setObjectName("source.caption");
        m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* const row = makeRow({m_choice, m_caption});
        row->setStretchFactor(m_caption, 1);
        setContents(row, m_code);
        setOffered(false);

        connect(m_choice, &QComboBox::activated, this, [this](int index) {
            m_asked = SourceLine{m_files.at(index), 0};
            refresh();
        });
        connect(m_code, &CodeView::marginClicked, this, &SourcePanel::toggleBreakpoint);
        connect(&view, &ViewState::lineAsked, this, [this, showPanel](const SourceLine& line) {
            m_asked = line;
            showPanel(PanelId::Source);
            refresh();
        });
        connect(&playback, &Playback::changed, this, [this] { m_asked.reset(); });
        // A run that is only starting has yet to list its files.
        connect(&runs, &RunList::momentChanged, this, [this] {
            const MomentPointer& moment = track().moment();
            if (const bool hasFiles = moment && !moment->run->listing().files().empty();
                hasFiles || !track().isRunning())
                setOffered(hasFiles);
        });
        refreshOn(&runs, &RunList::momentChanged, &RunList::analysisChanged, &RunList::runChanged);
        refreshOn(&playback, &Playback::breakpointsChanged);
    }

private:
    /// Those of this file from which the iteration's events have come so far.
    QSet<int> linesOfIteration(const Moment& moment) const
    {
        constexpr Position mostEvents = 500;
        const Run& run = *moment.run;
        const Position end = moment.state.position();
        const std::uint64_t iteration = moment.state.iteration();
        const Position begin =
            iteration == 0 ? 0 : run.log().find(kinds::beginningAnIteration, iteration - 1);
        QSet<int> lines;
        for (Position event = std::max(begin, end - std::min(end, mostEvents)); event < end;
             ++event) {
            if (const auto line = run.listing().lineOf(event); line && line->file == m_shown)
                lines << line->number;
        }
        return lines;
    }

    /// The line that it stands on in the file on show, or 0.
    int lineOfBreakpoint(const Breakpoint& breakpoint) const
    {
        if (breakpoint.type != Breakpoint::Type::AtLine)
            return 0;
        const Listing& listing = m_run->listing();
        const auto line = listing.lineAt(listing.siteOf(breakpoint.name, breakpoint.value));
        return line && line->file == m_shown ? line->number : 0;
    }

    void toggleBreakpoint(int number)
    {
        if (!m_shown)
            return;
        const std::vector<Breakpoint>& all = m_playback.breakpoints();
        const auto there = std::ranges::find(
            all, number, [this](const Breakpoint& one) { return lineOfBreakpoint(one); });
        const SourceLine line{m_shown, number};
        m_playback.toggleBreakpoint(there != all.end()
                                        ? Breakpoint(*there)
                                        : Breakpoint{.type = Breakpoint::Type::AtLine,
                                                     .name = line.name(),
                                                     .value = std::string(line.code())});
    }

    QSet<int> linesWithBreakpoints() const
    {
        QSet<int> lines;
        for (const Breakpoint& breakpoint : m_playback.breakpoints())
            lines << (breakpoint.isEnabled ? lineOfBreakpoint(breakpoint) : 0);
        return lines;
    }

    void showFile(const std::shared_ptr<const SourceFile>& file)
    {
        Choices names;
        for (const auto& listed : m_files)
            names.emplace_back(toQt(fileNameOf(listed->path)), toQt(listed->path));
        offer(*m_choice, names);
        m_choice->setCurrentIndex(m_choice->findData(toQt(file->path)));
        m_choice->setToolTip(plainTip(toQt(file->path)));
        if (!m_shown || m_shown->text != file->text)
            m_code->setCode(toQt(file->text));
        m_shown = file;
    }

    void refresh() override
    {
        const MomentPointer moment = track().moment();
        auto files = moment ? moment->run->listing().files() : decltype(m_files)();
        if (files.empty())
            return;
        m_files = std::move(files);
        m_run = moment->run;
        const Position event = moment->state.position() - 1;
        const auto reported = moment->run->listing().lineOf(event);
        const SourceLine line = m_asked.value_or(reported.value_or(SourceLine{m_files.front(), 0}));
        showFile(line.file);

        const auto faults = track().report() && track().run() == moment->run
                                ? std::span(track().report()->faults)
                                : std::span<const Fault>();
        const auto fault = std::ranges::find_if(faults, [&](const Fault& one) {
            return one.event == event && lineOf(one, *m_run) == line;
        });
        const bool isReported = reported == line;
        const bool isFault = fault != faults.end();
        const bool isLastWord = moment->isFinal && moment->outcome->status == Status::Crashed;
        m_code->light(line.number, linesOfIteration(*moment),
                      isFault || (isReported && isLastWord));
        m_code->setBreakpoints(linesWithBreakpoints());
        QString caption;
        if (isFault)
            caption = toQt(idOf(fault->kind)) + ": " + toQt(fault->message);
        else if (isReported)
            caption = eventSummary(*moment->run, moment->run->log()[event]);
        m_caption->setText(
            m_caption->fontMetrics().elidedText(caption, Qt::ElideRight, m_caption->width()));
        m_caption->setToolTip(plainTip(caption));
    }

    Playback& m_playback;
    QComboBox* m_choice = makeChoice("source.file", Ui::tr("File"), {});
    QLabel* m_caption = makeLabel({}, "muted");
    CodeView* m_code = described(new CodeView, "source.code", Ui::tr("Source"));
    std::vector<std::shared_ptr<const SourceFile>> m_files;
    RunPointer m_run; ///< whose files those are
    std::shared_ptr<const SourceFile> m_shown;
    std::optional<SourceLine> m_asked; ///< shown until the clock moves
};

} // namespace

Panel* makeSourcePanel(RunList& runs, Playback& playback, ViewState& view,
                       const ShowPanel& showPanel)
{
    return new SourcePanel(runs, playback, view, showPanel);
}

} // namespace pathscope
