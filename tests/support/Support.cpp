#include "support/Support.h"

#include "platform/Installation.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QSaveFile>
#include <QXmlStreamReader>

namespace pathscope::testing {

QString scratch(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void isolateFromUser()
{
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMPDIR"}) {
        QDir().mkdir(scratch(variable), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv(variable, scratch(variable).toUtf8());
    }
    qunsetenv("PATHSCOPE_PLUGIN_PATH");
    qputenv("PATHSCOPE_PYTHON", debianPython);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setOrganizationName("pathscope");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
}

QString writeScratch(const QString& name, const QByteArray& contents)
{
    QSaveFile file(scratch(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) < 0 || !file.commit())
        qFatal("%s: %s", qPrintable(name), qPrintable(file.errorString()));
    return scratch(name);
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString sourcePath(const QString& relative)
{
    return PATHSCOPE_SOURCE_DIR "/" + relative;
}

QString dataPath(const QString& relative)
{
    const QString folder = qEnvironmentVariable("PATHSCOPE_DATA");
    return folder.isEmpty() ? QString() : folder + '/' + relative;
}

QString programPath()
{
    return QString::fromStdString(installedPath("bin/pathscope"));
}

QString testPlugin(const QString& name)
{
    return QString::fromStdString(installedPath("tests/plugins/")) + name + ".so";
}

QList<QStringList> readTsv(const QString& path)
{
    QList<QStringList> rows;
    for (const QString& line : QString(contentsOf(path)).split('\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split('\t');
    if (rows.isEmpty())
        qFatal("%s has no rows", qPrintable(path));
    return rows;
}

QStringList textsOfSvg(const QString& name)
{
    QXmlStreamReader svg(contentsOf(scratch(name)));
    QStringList texts;
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
            texts << svg.readElementText().simplified();
    }
    return svg.hasError() ? QStringList() : texts;
}

QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(output).object();
}

Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder.isEmpty() ? scratch({}) : folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    const bool hasExited =
        process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Finished runCommand(const QStringList& arguments)
{
    return runProgram(programPath(), arguments);
}

Finished shell(const QString& script, const QString& folder)
{
    return runProgram("env", {"P=" + programPath(), "bash", "-c", script}, folder);
}

int processesMarked(const QByteArray& mark)
{
    const QStringList ids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    return int(std::ranges::count_if(ids, [&](const QString& id) {
        return contentsOf("/proc/" + id + "/environ").contains(mark);
    }));
}

} // namespace pathscope::testing
