#include "ui/Appearance.h"

#include "base/LocalNames.h"
#include "base/Text.h"
#include "ui/Style.h"
#include "ui/Words.h"

#include <QApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QPalette>
#include <QSettings>
#include <QTranslator>

namespace pathscope {

void applyAppearance(const Theme& theme)
{
    const bool isDark = theme.isDark();
    const QColor window(isDark ? 0x20242C : 0xF8F9FB);
    const QColor base(isDark ? 0x191C23 : 0xFFFFFF);
    const QColor text(isDark ? 0xE3E7EE : 0x1F2733);
    const QColor accent(isDark ? 0x6FB3F7 : 0x1F62B5);
    const auto shade = [&](const QColor& towards, unsigned amount) {
        return QColor(mixed(window.rgb(), towards.rgb(), amount));
    };

    QPalette palette(isDark ? shade(text, 18) : base, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
          QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, shade(text, 90));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Mid, shade(text, 36));
    palette.setColor(QPalette::Midlight, shade(text, 62));
    // Fusion would etch disabled menu entries with it, which blurs them on a dark ground.
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    palette.setColor(QPalette::PlaceholderText, shade(text, 165));
    palette.setColor(QPalette::Highlight, shade(accent, 62));
    palette.setColor(QPalette::Link, accent);

    // The generic family means that the desktop has expressed no preference.
    if (QApplication::font().family() == "Sans Serif") {
        QFont font(QStringList{"Inter", "Sans Serif"});
        font.setPointSizeF(9.5);
        QApplication::setFont(font);
    }
    qApp->setStyleSheet({});
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QFile sheet(":/style.qss");
    sheet.open(QIODevice::ReadOnly);
    qApp->setStyleSheet(QString::fromUtf8(sheet.readAll())
                            .replace("@problem", shade(QColor(faultRed), 44).name())
                            .replace("@danger", isDark ? "#ff8a7a" : "#c0301c")
                            .replace("@edge", shade(text, 70).name())
                            .replace("@faint", shade(text, 90).name())
                            .replace("@muted", shade(text, 165).name()));
}

QString themeName(const Theme& theme)
{
    return QStringList{Ui::tr("Light"), Ui::tr("Dark"), Ui::tr("Like Fornax"),
                       Ui::tr("Print, in grey")}
        .at(&theme - themes().data());
}

void installTranslations()
{
    if (const QString language = QSettings().value("language").toString(); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const auto& [name, folder] :
         {std::pair<QString, QString>{"qtbase", qtFolder}, {"pathscope", ":/translations"}}) {
        auto* const translator = new QTranslator(qApp);
        if (translator->load(QLocale(), name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
    Text::translator = [](const char* english) {
        return QCoreApplication::translate("Text", english).toStdString();
    };
    nameTranslator = [](const char* english) {
        return QCoreApplication::translate("Names", english).toStdString();
    };
}

} // namespace pathscope
