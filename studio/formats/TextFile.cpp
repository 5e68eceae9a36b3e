#include "formats/TextFile.h"

#include <QStringDecoder>

namespace pathscope {

namespace {

class DecodedFile : public QIODevice
{
public:
    DecodedFile(std::unique_ptr<QFile> file, QStringConverter::Encoding encoding)
        : m_file(std::move(file))
        , m_decode(encoding)
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 pos() const override { return m_file->pos(); }
    qint64 size() const override { return m_file->size(); }
    bool reset() override
    {
        m_decode.resetState();
        m_text.clear();
        return m_file->reset();
    }

protected:
    qint64 readData(char* bytes, qint64 most) override
    {
        while (m_text.size() < most && !m_file->atEnd()) {
            const QByteArray piece = m_file->read(1 << 16);
            if (piece.isEmpty()) {
                setErrorString(m_file->errorString());
                return -1;
            }
            m_text += m_encode(QString(m_decode(piece)));
        }
        const qint64 count = std::min<qint64>(most, m_text.size());
        std::copy_n(m_text.constData(), count, bytes);
        m_text.remove(0, count);
        return count;
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::unique_ptr<QFile> m_file;
    QStringDecoder m_decode;
    QStringEncoder m_encode{QStringEncoder::Utf8};
    QByteArray m_text;
};

} // namespace

Result<std::unique_ptr<QIODevice>> openText(const std::string& path)
{
    return openForReading(path).map([](std::unique_ptr<QFile> file) -> std::unique_ptr<QIODevice> {
        const auto encoding = QStringConverter::encodingForData(file->peek(4));
        if (encoding && encoding != QStringConverter::Utf8)
            return std::make_unique<DecodedFile>(std::move(file), *encoding);
        return file;
    });
}

Result<std::string> readWholeText(const std::string& path, std::int64_t mostBytes)
{
    return readWholeFile(path, mostBytes).map([](const std::string& bytes) {
        const auto encoding = QStringConverter::encodingForData(bytes);
        return encoding ? QString(QStringDecoder(*encoding)(bytes)).toStdString() : bytes;
    });
}

std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

} // namespace pathscope
