#include "plot/PictureFiles.h"

#include "formats/OutputFile.h"

#include <QBuffer>

namespace pathscope {

Result<> writePng(const QImage& image, QIODevice& output)
{
    QBuffer png;
    if (!image.save(&png, "PNG"))
        return fail(Text::tr("there is not enough memory"));
    return output.write(png.data()) == png.size() ? Result<>()
                                                  : cannotWrite(output.errorString().toStdString());
}

void setUpPdf(QPdfWriter& pdf, QSizeF millimetres)
{
    pdf.setCreator("Pathscope");
    pdf.setPageLayout({QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
}

void setUpSvg(QSvgGenerator& svg, int pixelsPerInch, QSize size, QSize viewBox)
{
    svg.setResolution(pixelsPerInch);
    svg.setSize(size);
    svg.setViewBox(QRect({}, viewBox));
    svg.setTitle("Pathscope");
    svg.setDescription({});
}

QByteArray portableSvg(QByteArray svg)
{
    const auto isControl = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
    std::ranges::replace_if(svg, isControl, ' ');
    svg.replace("\xEF\xBF\xBE", " ").replace("\xEF\xBF\xBF", " "); // U+FFFE and U+FFFF
    return svg.replace("font-family=\"Inter\"",
                       "font-family=\"Inter, Helvetica, Arial, sans-serif\"");
}

} // namespace pathscope
