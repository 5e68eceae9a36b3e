#pragma once

#include "base/Result.h"

#include <QCoreApplication>

namespace pathscope {

/// Drawing text needs a QGuiApplication, and a widget a QApplication, but neither needs a display.
template <typename Application>
Result<> withApplication(const std::function<Result<>()>& work)
{
    if (QCoreApplication::instance())
        return work();
    std::array<std::string, 3> words{"pathscope", "-platform", "offscreen"};
    std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    int count = int(arguments.size());
    // Qt warns of a missing runtime folder, which nothing here uses.
    const QtMessageHandler earlier =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const Application application(count, arguments.data());
    qInstallMessageHandler(earlier);
    return work();
}

} // namespace pathscope
