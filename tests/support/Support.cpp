#include "support/Support.h"

#include "formats/Maze.h"
#include "host/Catalogue.h"
#include "platform/Installation.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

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
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setOrganizationName("pathscope");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
}

QString writeScratch(const QString& name, const QByteArray& contents)
{
    must(writeFile(scratch(name).toStdString(), contents.toStdString()));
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

Problem mazeOf(std::string_view text)
{
    LineReader lines = LineReader::ofText(text, "maze");
    return must(readMaze(lines));
}

Problem openProblem(const QString& path)
{
    return must(openWholeFile(path.toStdString())).problem;
}

Algorithm algorithmOf(const QString& specification)
{
    static QHash<QString, Algorithm> known;
    if (!known.contains(specification))
        known[specification] = must(findAlgorithm(specification.toStdString()));
    return known[specification];
}

RunPointer recordRun(const QString& specification, const Problem& problem, const Limits& limits)
{
    const Algorithm algorithm = algorithmOf(specification);
    must(checkSearchable(algorithm, problem));
    const auto run = makeRun(algorithm, problem);
    record(algorithm, *run, limits, {});
    return run;
}

QJsonObject probe(const QString& video)
{
    const QJsonObject json =
        runProgram("ffprobe", {"-v", "error", "-count_packets", "-show_streams", "-show_format",
                               "-of", "json", "file:" + video})
            .json();
    QJsonObject stream = json["streams"].toArray().at(0).toObject();
    stream["duration"] = json["format"]["duration"].toString().toDouble();
    stream["frames"] = stream["nb_read_packets"].toString().toInt();
    return stream;
}

QImage frameOf(const QString& video, int frame)
{
    const QString filter =
        QString("select=eq(n\\,%1),scale=flags=accurate_rnd+full_chroma_int,format=rgb24")
            .arg(frame);
    return QImage::fromData(
        runProgram("ffmpeg", {"-v", "error", "-i", "file:" + video, "-vf", filter, "-frames:v", "1",
                              "-f", "image2pipe", "-c:v", "ppm", "-"})
            .output);
}

double psnrOf(const QString& video, const QStringList& reference)
{
    const QString graph = "[0]setpts=N/"
                          "TB[video];[1]scale=out_color_matrix=bt709:out_range=tv:flags=area+"
                          "accurate_rnd,format=yuv420p,setpts=N/TB[truth];[video][truth]psnr";
    const QString log = runProgram("ffmpeg", QStringList{"-i", video} + reference
                                                 + QStringList{"-lavfi", graph, "-f", "null", "-"})
                            .errors;
    return QRegularExpression("average:([0-9.]+)").match(log).captured(1).toDouble();
}

int processesMarked(const QByteArray& mark)
{
    const QStringList ids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    return int(std::ranges::count_if(ids, [&](const QString& id) {
        return contentsOf("/proc/" + id + "/environ").contains(mark);
    }));
}

} // namespace pathscope::testing
