#pragma once

#include <QImage>
#include <QPainter>
#include <QWidget>

namespace pathscope {

/// Shows a picture as large as it fits, or a message.
class PictureView : public QWidget
{
public:
    explicit PictureView(const QString& name)
    {
        setAccessibleName(name);
        setObjectName("picture");
        setMinimumSize(320, 200);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    const QImage& picture() const { return m_picture; }
    QSize pixelSize() const { return size() * devicePixelRatio(); }

    void show(const QImage& picture, const QString& message = {})
    {
        m_picture = picture;
        m_message = message;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().alternateBase().color().darker(106));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        QRect target({}, m_picture.size().scaled(size(), Qt::KeepAspectRatio));
        target.moveCenter(rect().center());
        painter.drawImage(target, m_picture);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_message);
    }

private:
    QImage m_picture;
    QString m_message;
};

} // namespace pathscope
