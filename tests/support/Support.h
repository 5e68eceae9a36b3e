// What tests and benchmarks share.
#pragma once

#include "base/Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>
#include <QTest>

namespace pathscope::testing {

/// Ends the program with the error, if there is one.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().message().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The one that has the packages that `./dev test` installs. Plugins run in it.
inline constexpr const char* debianPython = PATHSCOPE_TEST_PYTHON;

/// Points settings, user data and temporary files at a folder of the test's own.
void isolateFromUser();
/// A path in that folder.
QString scratch(const QString& name);
QString writeScratch(const QString& name, const QByteArray& contents);
QByteArray contentsOf(const QString& path);

QString sourcePath(const QString& relative);
/// Empty unless PATHSCOPE_DATA is set.
QString dataPath(const QString& relative = {});
QString programPath();
QString testPlugin(const QString& name);
/// The rows below the header.
QList<QStringList> readTsv(const QString& path);

/// The texts of an SVG in the scratch folder, or none if it is not well formed.
QStringList textsOfSvg(const QString& name);

struct Finished
{
    int status;
    QByteArray output;
    QString errors;

    QJsonObject json() const;
};

Finished runProgram(const QString& program, const QStringList& arguments,
                    const QString& folder = {});
Finished runCommand(const QStringList& arguments);
/// With $P for the program.
Finished shell(const QString& script, const QString& folder = {});

/// How many live processes have this in their environment.
int processesMarked(const QByteArray& mark);

} // namespace pathscope::testing

#define NEEDS_DATA()                                                                               \
    do {                                                                                           \
        if (pathscope::testing::dataPath().isEmpty())                                              \
            QSKIP("PATHSCOPE_DATA is not set");                                                    \
    } while (false)
