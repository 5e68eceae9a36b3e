#include "ui/panels/BenchmarkExport.h"

#include "bench/BenchSummary.h"
#include "formats/FileNames.h"
#include "plot/BenchPlot.h"
#include "plot/PlotFile.h"
#include "plot/Thinning.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

namespace {

bool askPlotPage(QWidget& parent, PlotPage& page)
{
    QDialog dialog(&parent);
    auto* const width =
        makeNumberBox("plot.width", Ui::tr("Width"), 20, 1000, page.widthMillimetres, " mm");
    auto* const text =
        makeNumberBox("plot.text-size", Ui::tr("Text size"), 4, 48, page.textPoints, " pt");
    QCheckBox* const grey = makeCheckBox("plot.grey", Ui::tr("In grey"), page.isGrey);
    QFormLayout* const form = makeForm();
    addField(*form, width);
    addField(*form, text);
    form->addRow(QString(), grey);
    finishDialog(dialog, Ui::tr("Print Size"), form, Ui::tr("Export"));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    page = {.widthMillimetres = width->value(),
            .textPoints = text->value(),
            .isGrey = grey->isChecked()};
    return true;
}

Result<> exportText(const BenchResults& results, const BenchmarkView& view,
                    BenchmarkView::Page subject, const std::string& path)
{
    if (subject == BenchmarkView::Page::Rows)
        return saveBenchResults(results, path);
    if (subject == BenchmarkView::Page::Plot)
        return savePlot(results, view.plot, {path}).map([](const Notes&) {});
    return summaryOf(results, view.arrangement, view.columns).and_then([&](const Summary& summary) {
        return saveSummary(summary, path);
    });
}

} // namespace

void exportPlot(const BenchResults& results, const PlotSettings& settings, const PlotPage& page,
                const std::string& path, Activities& activities)
{
    activities.start(
        Ui::tr("Saving"),
        [results, settings, path](const Task&) {
            return plotOf(results, settings).map([&](const PlotData& all) {
                return hasSuffix(path, ".csv") ? all : thinned(all);
            });
        },
        [page, path, &activities](const Result<PlotData>& plot) {
            if (const auto saved = savePlot(*plot, page, path); !saved)
                emit activities.failed(toQt(saved.error().message()));
        });
}

void askAndExport(QWidget& parent, const BenchResults& results, const BenchmarkView& view,
                  PlotPage& page, Activities& activities,
                  const std::function<void(std::size_t count)>& rowsWereSaved)
{
    using enum BenchmarkView::Page;
    using Filter = std::pair<BenchmarkView::Page, QString>;
    std::vector<Filter> filters{{Rows, Ui::tr("Rows as CSV (*.csv)")},
                                {Summary, Ui::tr("Summary as Markdown (*.md)")},
                                {Summary, Ui::tr("Summary as LaTeX (*.tex)")},
                                {Summary, Ui::tr("Summary as CSV (*.csv)")}};
    if (view.page == Plot) {
        for (const QString& name : {Ui::tr("Plot as PDF (*.pdf)"), Ui::tr("Plot as SVG (*.svg)"),
                                    Ui::tr("Plot as PNG (*.png)"), Ui::tr("Plot as CSV (*.csv)")})
            filters.emplace_back(Plot, name);
    }
    std::ranges::stable_partition(filters,
                                  [&](const Filter& one) { return one.first == view.page; });
    QStringList names;
    std::ranges::transform(filters, std::back_inserter(names), &Filter::second);

    qsizetype chosen = 0;
    const std::string path = pathFromQt(askSavePath(
        parent, Ui::tr("Export Results"),
        view.page == Plot ? toQt(plotKindIds[std::size_t(view.plot.kind)]) : "benchmark", names,
        &chosen));
    if (path.empty())
        return;
    const bool isCsv = hasSuffix(path, ".csv");
    if (view.page == Plot && !isCsv && checkPlotName(path)) {
        if (askPlotPage(parent, page))
            exportPlot(results, view.plot, page, path, activities);
        return;
    }
    // Only the filter tells one CSV from another.
    const auto subject = isCsv ? filters.at(std::max<qsizetype>(chosen, 0)).first : Summary;
    activities.start(
        Ui::tr("Saving"),
        [results, view, subject, path](const Task&) {
            return exportText(results, view, subject, path);
        },
        [subject, rowsWereSaved, count = results.rows.size()](const Result<>&) {
            if (subject == Rows)
                rowsWereSaved(count);
        });
}

} // namespace pathscope
