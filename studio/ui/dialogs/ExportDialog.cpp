#include "exporter/Export.h"
#include "exporter/FrameMaker.h"
#include "exporter/Pacing.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/dialogs/ExportForm.h"
#include "ui/files/ExportFlow.h"
#include "ui/widgets/PictureView.h"

#include <QSlider>

namespace pathscope {

namespace {

class ExportDialog : public QDialog
{
public:
    ExportDialog(QWidget& parent, const OnScreen& screen, MediaFormat format, ExportFlow& exporting)
        : QDialog(&parent)
        , m_exporting(exporting)
        , m_form(new ExportForm(screen, exporting.startingSettings(screen, format)))
    {
        m_form->setFixedWidth(370);
        m_slider->setRange(0, 1000);
        m_slider->setValue(600);
        m_facts->setObjectName("facts");
        m_omissions->setObjectName("omissions");
        m_omissions->hide();
        m_copyImage = makeButton("copyImage", Ui::tr("Copy the Picture"), [this] {
            m_exporting.copyFigure(m_form->runs(), m_form->settings().value_or(ExportSettings()));
        });
        auto* const left = new QVBoxLayout;
        left->addWidget(m_preview, 1);
        left->addWidget(m_slider);
        left->addWidget(m_omissions);
        QHBoxLayout* const footer = makeRow(
            {m_facts, m_copyImage,
             makeButton("copyCommand", Ui::tr("Copy as Command"), [this] { copyCommand(); })});
        footer->setStretch(0, 1);
        left->addLayout(footer);
        auto* const columns = new QHBoxLayout;
        columns->setSpacing(16);
        columns->addLayout(left, 1);
        columns->addWidget(m_form);
        finishDialog(*this, Ui::tr("Export"), columns, Ui::tr("Export…"));
        resize(1120, 560);

        connect(m_form, &ExportForm::changed, this, [this] { recompose(); });
        connect(m_slider, &QSlider::valueChanged, this, [this] { drawPreview(); });
        recompose();
    }

    void accept() override
    {
        const auto settings = m_form->settings();
        if (settings && m_isValid && m_exporting.exportMedia(*this, m_form->runs(), *settings))
            QDialog::accept();
    }

private:
    /// What the preview's thread keeps between frames.
    using Workshop = std::optional<FrameMaker>;

    struct Preview
    {
        QImage picture;
        std::optional<Pacing> pacing;
        QStringList omissions;
    };

    void recompose()
    {
        m_workshop = freedInBackground(std::make_shared<Workshop>());
        m_sizeText.clear();
        m_isValid = true;
        m_previewJob.abandon();
        drawPreview();
        const auto settings = m_form->settings();
        m_slider->setVisible(settings && !isFigure(settings->format));
        m_copyImage->setVisible(settings && isFigure(settings->format));
        const auto estimate = [chosen = m_form->runs(), settings](const Task& task) {
            return settings.and_then(
                [&](const auto& valid) { return estimateBytes(chosen, valid, task); });
        };
        m_estimateJob.restart(estimate, [this](const Result<std::int64_t>& bytes) {
            m_sizeText =
                bytes ? Ui::tr("about %1")
                            .arg(QLocale().formattedDataSize(*bytes, 1, QLocale::DataSizeSIFormat))
                      : QString();
            showFacts();
        });
    }

    void drawPreview()
    {
        const auto draw =
            [workshop = m_workshop, chosen = m_form->runs(), settings = m_form->settings(),
             share = m_slider->value() / 1000.0](const Task& task) -> Result<Preview> {
            PATHSCOPE_TRY(settings);
            if (!*workshop)
                PATHSCOPE_TRY(Composition::make(chosen, *settings, task).map([&](Composition made) {
                    workshop->emplace(std::move(made));
                }));
            FrameMaker& maker = workshop->value();
            Preview preview;
            double iteration = maker.composition().figureIteration();
            if (!isFigure(settings->format)) {
                const Pacing& pacing = preview.pacing.emplace(maker.composition().pacing());
                iteration =
                    pacing.iterationAt(std::llround(share * double(pacing.playFrames() - 1)));
            }
            maker.draw(iteration, task);
            preview.picture = maker.image();
            for (const std::string& omission : maker.composition().omissions())
                preview.omissions << sentence(omission) + '.';
            return preview;
        };
        const auto drawSmall = [draw, size = m_preview->pixelSize().expandedTo(
                                          QSize(700, 440) * devicePixelRatio())](const Task& task) {
            auto preview = draw(task);
            const QSize full = preview ? preview->picture.size() : QSize();
            if (preview)
                preview->picture =
                    preview->picture.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            return std::pair(preview, full);
        };
        m_previewJob.enqueue(drawSmall, [this](const std::pair<Result<Preview>, QSize>& answer) {
            const auto& [preview, size] = answer;
            m_isValid = preview.has_value();
            m_preview->show(preview ? preview->picture : QImage(),
                            preview ? QString() : sentence(preview.error().message()));
            m_omissions->setText(preview ? preview->omissions.join('\n') : QString());
            m_omissions->setVisible(!m_omissions->text().isEmpty());
            m_lengthText =
                preview ? QString("%1 × %2").arg(size.width()).arg(size.height()) : QString();
            if (preview && preview->pacing)
                m_lengthText += " · "
                                + Ui::tr("%1 s, %2 frames")
                                      .arg(valueText(preview->pacing->seconds(), 3),
                                           countText(preview->pacing->frameCount()));
            showFacts();
        });
    }

    void showFacts()
    {
        m_facts->setText(m_sizeText.isEmpty() ? m_lengthText : m_lengthText + " · " + m_sizeText);
    }

    void copyCommand()
    {
        if (const auto settings = m_form->settings())
            m_exporting.copyCommand(*this, m_form->chosenTracks(), *settings);
    }

    ExportFlow& m_exporting;
    ExportForm* m_form;
    PictureView* m_preview = new PictureView(Ui::tr("Preview"));
    QSlider* m_slider =
        described(new QSlider(Qt::Horizontal), "previewPosition", Ui::tr("Position"));
    QLabel* m_facts = makeLabel({}, "muted");
    QLabel* m_omissions = makeParagraph({}, "problem");
    QPushButton* m_copyImage = nullptr;
    QString m_lengthText;
    QString m_sizeText;
    bool m_isValid = true;
    std::shared_ptr<Workshop> m_workshop;
    Job m_previewJob;
    Job m_estimateJob;
};

} // namespace

void askExport(QWidget& parent, const OnScreen& screen, MediaFormat format, ExportFlow& exporting)
{
    ExportDialog(parent, screen, format, exporting).exec();
}

} // namespace pathscope
