#include "ui/dialogs/ImportDialog.h"

#include "analysis/TreeQueries.h"
#include "document/Job.h"
#include "render/SceneRenderer.h"
#include "ui/dialogs/ImportForm.h"
#include "ui/widgets/PictureView.h"

#include <QEventLoop>
#include <QTimer>

namespace pathscope {

namespace {

struct ImportPreview
{
    Map map;
    Notes notes;
    QImage picture;
    bool needsNoMap;
};

ImportPreview previewOf(const Opened& opened, const Theme& theme, QSize size, const Task& task)
{
    Scene scene{
        .problem = opened.problem, .style = {.theme = &theme}, .pixelRatio = size.width() / 700.0};
    if (!opened.runs.empty())
        scene.moment = Cursor(opened.runs.front().run).momentAt(EventLog::mostEvents, task);
    if (const auto plan = opened.runs.empty() ? nullptr : opened.runs.front().run->plan())
        scene.crowd = Crowd{plan};
    SceneRenderer renderer;
    renderer.render(scene, Viewport::fitting(toRect(opened.problem.map.area()), size, false,
                                             cellAspectOf(opened.problem.map)));
    return {opened.problem.map, opened.notices, renderer.image(),
            !opened.runs.empty() && opened.runs.front().run->lacksMap()
                && leavesMapBlank(*opened.runs.front().run)};
}

QString factsOf(const Map& map)
{
    QString cells = Ui::tr("%1 × %2 cells").arg(map.width()).arg(map.height());
    if (!map.terrain || map.terrain->georeference.unit == Georeference::Unit::Cells)
        return cells;
    const Extent size = map.terrain->georeference.cellSize(map.height() / 2);
    return Ui::tr("%1 of %2 × %3 m").arg(cells, valueText(size.x, 4), valueText(size.y, 4));
}

class ImportDialog : public QDialog
{
public:
    ImportDialog(QWidget& parent, const ImportRequest& request)
        : QDialog(&parent)
        , m_request(request)
        , m_form(new ImportForm(request))
    {
        setObjectName("importDialog");
        m_facts->setObjectName("facts");
        m_notes->setObjectName("notes");
        m_arguments->setObjectName("arguments");
        auto* const side = new QVBoxLayout;
        side->addWidget(m_form);
        side->addWidget(m_facts);
        side->addWidget(m_notes);
        side->addStretch();
        side->addWidget(m_arguments);
        finishDialog(*this, Ui::tr("Import %1").arg(request.name),
                     besidePreview(m_preview, side, 380), Ui::tr("Import"));
        resize(1020, 560);
        layout()->activate();
        connect(m_form, &ImportForm::changed, this, [this] { preview(); });
        preview();
    }

    OpenOptions options() const { return m_form->options(); }

    /// Whether to import. A trace is given a moment to turn out to need no map, before any
    /// question.
    bool ask()
    {
        if (std::ranges::count(m_request.choices, FileFormat::Choice::MapUnder) > 0) {
            QTimer::singleShot(700, &m_firstLook, &QEventLoop::quit);
            m_firstLook.exec(QEventLoop::ExcludeUserInputEvents);
        }
        return result() == Accepted || exec() == Accepted;
    }

private:
    void preview()
    {
        m_facts->setText(Ui::tr("Reading…"));
        allowAccepting(*this, true);
        const auto work = [open = m_request.open, chosen = options(), theme = m_request.theme,
                           size = m_preview->pixelSize()](const Task& task) {
            return open(chosen, task).map([&](const Opened& opened) {
                return previewOf(opened, *theme, size, task);
            });
        };
        m_job.restart(work, [this](const Result<ImportPreview>& result) { present(result); });
    }

    void present(const Result<ImportPreview>& result)
    {
        m_firstLook.quit();
        if (!std::exchange(m_hasPreviewed, true) && result && result->needsNoMap) {
            accept();
            return;
        }
        allowAccepting(*this, result.has_value());
        m_preview->show(result ? result->picture : QImage(),
                        result ? QString() : toQt(result.error().message()));
        const bool isPlan = std::ranges::count(m_request.choices, FileFormat::Choice::Plan) > 0;
        m_facts->setText(result   ? factsOf(result->map)
                         : isPlan ? Ui::tr("Choose the plan's map, or its scenario, above.")
                                  : QString());
        QStringList notes;
        for (const std::string& note : result ? result->notes : Notes()) {
            const bool beginsWithFile = note.find('.') < note.find(' ');
            notes << (beginsWithFile ? toQt(note) : sentence(note)) + '.';
        }
        m_notes->setText(notes.join("\n\n"));
        if (result)
            m_form->showFieldsFor(result->map);
        const std::vector<std::string> words = options().arguments();
        m_arguments->setText(
            words.empty() ? QString()
                          : Ui::tr("On the command line: %1").arg(toQt(shellCommand(words))));
    }

    const ImportRequest& m_request;
    ImportForm* m_form;
    PictureView* m_preview = new PictureView(Ui::tr("Preview"));
    QLabel* m_facts = makeParagraph({}, "strong");
    QLabel* m_notes = makeParagraph({}, nullptr);
    QLabel* m_arguments = makeParagraph();
    QEventLoop m_firstLook;
    bool m_hasPreviewed = false;
    Job m_job;
};

} // namespace

std::optional<OpenOptions> askImport(QWidget& parent, const ImportRequest& request)
{
    ImportDialog dialog(parent, request);
    return dialog.ask() ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace pathscope
