#include "ui/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace pathscope {

namespace {

class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(QString path)
        : m_path(std::move(path))
    {}

    QIconEngine* clone() const override { return new TintedIcon(m_path); }
    bool isNull() override { return !QFile::exists(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            state == QIcon::On ? QPalette::Link : QPalette::WindowText);
        const QString key = m_path + colour.name() + QString::number(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_path;
};

} // namespace

QIcon themedIcon(const QString& name)
{
    return QIcon(new TintedIcon(":/icons/" + name + ".svg"));
}

} // namespace pathscope
