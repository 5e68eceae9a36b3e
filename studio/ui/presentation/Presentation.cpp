#include "ui/presentation/Presentation.h"

#include "analysis/Queries.h"
#include "exporter/Captions.h"
#include "ui/canvas/CanvasArea.h"
#include "ui/presentation/PseudocodeView.h"
#include "ui/presentation/Scoreboard.h"
#include "ui/timeline/Scrubber.h"
#include "ui/widgets/EventTexts.h"
#include "ui/widgets/Widgets.h"

#include <QKeyEvent>
#include <QStyle>

namespace pathscope {

namespace {

/// The name of the last bookmark that has been passed, and the algorithm's last note.
QString captionAt(const Track& track, Position position)
{
    if (!track.run())
        return {};
    const EventLog& log = track.run()->log();
    QStringList parts;
    for (const Bookmark& bookmark : track.bookmarks()) {
        if (bookmark.iteration <= log.iterationAt(position))
            parts = {toQt(bookmark.name)};
    }
    if (const auto note = lastNoteBefore(log, position))
        parts << detailText(*track.run(), log[*note]);
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

QLabel* makeStageLabel(const char* id, bool wraps)
{
    QLabel* const label = makeLabel();
    label->setObjectName(QString("presentation.") + id);
    label->setProperty("role", id);
    label->setWordWrap(wraps);
    return label;
}

} // namespace

Presentation::Presentation(QWidget& parent, Document& document, Playback& playback, ViewState& view,
                           ToolBox& tools, const AlgorithmLibrary& library)
    : QWidget(&parent, Qt::Window)
    , m_runs(document.runs())
    , m_playback(playback)
    , m_view(view)
    , m_tools(tools)
    , m_before{view.zoom(), view.pinnedCell(), view.showsRulers(), tools.chosenId()}
    , m_clicker(m_runs, playback)
    , m_narrator(library, playback, [this](const Narration& narration) { tell(narration); })
    , m_canvases(new CanvasArea(document, view, tools))
    , m_side(new QWidget)
    , m_code(new PseudocodeView("presentation.code"))
    , m_caption(makeStageLabel("caption", false))
    , m_sentence(makeStageLabel("sentence", true))
    , m_counter(makeStageLabel("counter", false))
    , m_scrubber(new Scrubber(m_runs, playback, view))
    , m_blank(new QWidget(this))
{
    setObjectName("presentation");
    setWindowTitle(Ui::tr("Presentation"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_StyledBackground);
    layOut();
    m_blank->setObjectName("blank");
    m_blank->setCursor(Qt::BlankCursor);
    m_blank->hide();
    // Every key comes here, whatever is clicked.
    for (QWidget* child : findChildren<QWidget*>())
        child->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);

    // A stray click must not draw a wall, and sentences name cells by their column and row.
    tools.choose("pointer");
    view.setShowsRulers(true);
    view.setZoom(m_before.zoom);
    playback.setPausesAtBookmarks(true);

    const auto narrate = [this] { m_narrator.narrate(m_runs.active()); };
    for (const auto signal : {&RunList::changed, &RunList::momentChanged})
        connect(&m_runs, signal, this, narrate);
    connect(&playback, &Playback::changed, this, narrate);
    playback.whenShownClockChanges(this, [this] { followClock(); });
    connect(&m_runs, &RunList::analysisChanged, this, &Presentation::followClock);
    m_side->setHidden(playback.plans().isOnShow());
    connect(&view, &ViewState::styleChanged, this, &Presentation::restyle);
    // A scrubber learns its range from the clock.
    emit playback.changed();
}

void Presentation::layOut()
{
    auto* const side = new QVBoxLayout(m_side);
    side->addWidget(new Scoreboard(m_runs));
    side->addWidget(m_code, 1);
    auto* const top = new QHBoxLayout;
    top->addWidget(m_canvases, 1);
    top->addWidget(m_side);

    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_counter->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    QHBoxLayout* const timeline = makeRow({m_scrubber, m_counter});
    timeline->setStretchFactor(m_scrubber, 1);

    auto* const column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(top, 1);
    column->addWidget(m_caption);
    column->addWidget(m_sentence);
    column->addLayout(timeline);
}

/// Every size is in proportion to the screen, and none follows the text, so the map holds still.
void Presentation::restyle()
{
    const double unit = std::max(8.0, std::min(width() / 64.0, height() / 36.0));
    const auto units = [unit](double count) { return int(std::lround(count * unit)); };
    const auto rule = [&](const char* selector, double size, const char* more = "") {
        return QString("%1 { font-size: %2px; %3 }").arg(selector).arg(units(size)).arg(more);
    };
    const char* const strong = "font-weight: 600;";
    const QString sheet =
        QString("#presentation { background: %1; } #blank { background: black; }")
            .arg(QColor(m_view.style().theme->background).name())
        + rule("QWidget", 0.75) + rule("QLabel", 0.85) + rule("pathscope--PseudocodeView", 1.1)
        + rule("[role=title]", 1.6, strong) + rule("[role=score]", 2.1, strong)
        + rule("[role=active]", 1, "font-weight: 600; color: palette(link); margin-top: 5px;")
        + rule("[role=other]", 1, "margin-top: 5px;") + rule("[role=rival]", 1.4, strong)
        + rule("[isLong=true]", 1.3, strong) + rule("[role=sentence]", 1.25)
        + rule("[role=caption]", 1.25, "font-weight: 600; color: palette(link);")
        + rule("[showsKeys=true]", 0.85, "font-weight: 400; color: palette(text);");
    if (sheet != styleSheet())
        setStyleSheet(sheet);
    layout()->setContentsMargins(units(1), units(0.5), units(1), units(0.5));
    layout()->setSpacing(units(0.2));
    m_side->setFixedWidth(units(22));
    m_side->layout()->setContentsMargins(units(0.8), units(0.4), 0, 0);
    m_side->layout()->setSpacing(units(0.9));
    m_caption->setFixedHeight(units(1.7));
    m_sentence->setFixedHeight(units(3.3));
    m_scrubber->setFixedHeight(12 + units(0.6));
    m_blank->setGeometry(rect());
}

void Presentation::followClock()
{
    if (m_playback.plans().isOnShow())
        tellOfPlans();
    const Track& track = m_runs.active();
    const QString caption = captionAt(track, m_playback.positionIn(track));
    const bool showsKeys = m_showsKeys && caption.isEmpty();
    m_caption->setProperty("showsKeys", showsKeys);
    m_caption->style()->polish(m_caption);
    m_caption->setText(showsKeys ? Ui::tr("→ step    ↓ iteration    Space play    Home restart    "
                                          "B blank    P map only    Esc leave")
                                 : caption);
    const Clock& clock = m_playback.onShow();
    const auto counterAt = [&, last = countText(clock.lastTick())](const QString& count) {
        return (m_playback.plans().isOnShow() ? Ui::tr("Time step %1 of %2")
                                              : Ui::tr("Iteration %1 of %2"))
            .arg(count, last);
    };
    m_counter->setText(counterAt(countText(clock.tick())));
    m_counter->setFixedWidth(
        m_counter->fontMetrics().horizontalAdvance(counterAt(countText(clock.lastTick())) + "000"));
}

void Presentation::tellOfPlans()
{
    QStringList lines;
    for (const Track* track : m_runs.shown()) {
        if (const auto crowd = m_view.sceneOf(*track).crowd; crowd && crowd->study && crowd->report)
            lines << (m_runs.shown().size() > 1 ? track->name() + ": " : QString())
                         + countersOf(*crowd, *track->run()->outcome()).mid(1).join(" · ");
    }
    m_sentence->setText(lines.join(lines.size() > 2 ? "     " : "\n"));
}

void Presentation::tell(const Narration& narration)
{
    if (!isVisible() || m_playback.plans().isOnShow())
        return;
    m_sentence->setText(narration.sentence);
    m_code->present(narration);
    narration.subject == noNode ? m_view.pin(std::nullopt) : m_view.choose(narration.subject);
}

bool Presentation::obey(int key)
{
    using enum Playback::Direction;
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
        m_clicker.step(Forward);
        break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
        m_clicker.step(Backward);
        break;
    case Qt::Key_Down:
    case Qt::Key_Up:
        m_playback.onShow().step(key == Qt::Key_Down ? Forward : Backward);
        break;
    case Qt::Key_Space:
    case Qt::Key_F5:
        m_clicker.togglePlaying();
        break;
    case Qt::Key_B:
    case Qt::Key_Period:
        m_playback.onShow().pause();
        m_blank->show();
        m_blank->raise();
        break;
    case Qt::Key_BracketRight:
        m_playback.onShow().changeSpeed(1);
        break;
    case Qt::Key_BracketLeft:
        m_playback.onShow().changeSpeed(-1);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        m_canvases->zoomBy(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
        break;
    case Qt::Key_P:
        m_side->setVisible(m_side->isHidden());
        break;
    case Qt::Key_Escape:
    case Qt::Key_F11:
        close();
        break;
    default:
        return false;
    }
    return true;
}

bool Presentation::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !m_blank->isVisible())
        return QWidget::event(event);
    event->accept();
    return true;
}

void Presentation::keyPressEvent(QKeyEvent* event)
{
    // Any key only brings the picture back, so that nothing happens unseen.
    if (m_blank->isVisible()) {
        m_blank->hide();
    } else if (obey(event->key())) {
        m_showsKeys = false;
        followClock();
    }
}

void Presentation::resizeEvent(QResizeEvent*)
{
    restyle();
    followClock();
    // The legend takes its type's size with its scenes.
    emit m_view.styleChanged();
}

void Presentation::closeEvent(QCloseEvent*)
{
    m_playback.onShow().pause();
    m_playback.setPausesAtBookmarks(false);
    m_tools.choose(m_before.tool);
    m_view.setShowsRulers(m_before.showsRulers);
    m_view.hover(std::nullopt);
    m_view.pin(m_before.pinnedCell);
    m_view.setZoom(m_before.zoom);
}

} // namespace pathscope
