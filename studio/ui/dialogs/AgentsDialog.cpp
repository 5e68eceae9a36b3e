#include "document/Job.h"
#include "formats/FileNames.h"
#include "grid/Agents.h"
#include "io/AgentProblems.h"
#include "render/SceneRenderer.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/PictureView.h"

namespace pathscope {

namespace {

struct AgentsPreview
{
    Problem problem;
    QImage picture;
};

/// A scenario whose map is not beside it may be for the open one.
Result<Problem> problemWithAgents(const Problem& open, const std::string& scenario,
                                  AgentChoice choice, const Task& task)
{
    if (scenario.empty())
        return scatterAgents(open.map, choice.count, choice.seed.value())
            .map(
                [&](std::vector<Agent> agents) { return withAgents(open.map, std::move(agents)); });
    return openWithAgents(scenario, {choice.count}, {.map = open}, task)
        .map([](const Opened& opened) { return opened.problem; });
}

class AgentsDialog : public QDialog
{
public:
    AgentsDialog(QWidget& parent, const Problem& open, const Theme& theme)
        : QDialog(&parent)
        , m_open(open)
        , m_theme(theme)
    {
        setObjectName("agentsDialog");
        if (open.hasAgents())
            m_count->setValue(int(open.agents.size()));
        for (QWidget* field : std::initializer_list<QWidget*>{m_source, m_count, m_seed})
            addField(*m_form, field);
        auto* const side = new QVBoxLayout;
        side->addLayout(m_form);
        side->addWidget(makeParagraph(
            Ui::tr("Agents have 4 moves, and take the place of the start and the goal. A scenario "
                   "gives its first rows, and its map. The Agent tool then adds and moves them.")));
        side->addStretch();
        finishDialog(*this, Ui::tr("Many Agents"), besidePreview(m_preview, side, 320),
                     Ui::tr("Set Agents"));
        resize(900, 480);
        layout()->activate();
        onAnyChange(*this, [this] { preview(); });
        connect(m_source, &FileChoice::fileChosen, this, [this] { preview(); });
        preview();
    }

    const std::optional<Problem>& problem() const { return m_problem; }

    /// What is accepted is what the fields say, even if its picture has not come yet.
    void accept() override
    {
        m_isAccepted = true;
        if (!m_job.isBusy() && m_problem)
            QDialog::accept();
    }

private:
    void preview()
    {
        const std::string scenario = pathFromQt(m_source->path());
        m_form->setRowVisible(m_seed, scenario.empty());
        m_isAccepted = false;
        const auto work = [open = m_open, scenario,
                           choice = AgentChoice{m_count->value(), m_seed->value()},
                           theme = &m_theme, size = m_preview->pixelSize()](const Task& task) {
            return problemWithAgents(open, scenario, choice, task).map([&](const Problem& problem) {
                SceneRenderer renderer;
                renderer.render({.problem = problem, .style = {.theme = theme}, .crowd = Crowd()},
                                Viewport::fitting(toRect(problem.map.area()), size, false,
                                                  cellAspectOf(problem.map)));
                return AgentsPreview{problem, renderer.image()};
            });
        };
        m_job.restart(work, [this](const Result<AgentsPreview>& made) {
            m_problem = made ? std::optional(made->problem) : std::nullopt;
            m_preview->show(made ? made->picture : QImage(),
                            made ? QString() : toQt(made.error().message()));
            allowAccepting(*this, made.has_value());
            if (m_isAccepted && made)
                QDialog::accept();
        });
    }

    Problem m_open;
    const Theme& m_theme;
    QFormLayout* m_form = makeForm();
    FileChoice* m_source =
        new FileChoice("source", Ui::tr("Starts and goals"), {Ui::tr("Scattered over this map")},
                       Ui::tr("From a scenario…"), FileFormat::Content::Scenario);
    QSpinBox* m_count = makeWholeBox("count", Ui::tr("Agents"), 1, Plan::mostAgents, 10);
    QSpinBox* m_seed = makeWholeBox("seed", Ui::tr("Seed"), 0, INT32_MAX, 1);
    PictureView* m_preview = new PictureView(Ui::tr("Preview"));
    std::optional<Problem> m_problem;
    bool m_isAccepted = false;
    Job m_job;
};

} // namespace

std::optional<Problem> askAgents(QWidget& parent, const Problem& open, const Theme& theme)
{
    AgentsDialog dialog(parent, open, theme);
    return dialog.exec() == QDialog::Accepted ? dialog.problem() : std::nullopt;
}

} // namespace pathscope
