#include "document/Names.h"

#include "base/LocalNames.h"

namespace pathscope {

namespace {

/// Names that are data in files and commands, where lupdate would not find them.
[[maybe_unused]] constexpr const char* names[] = {
    QT_TRANSLATE_NOOP("Names", "small road"),   QT_TRANSLATE_NOOP("Names", "medium road"),
    QT_TRANSLATE_NOOP("Names", "large road"),   QT_TRANSLATE_NOOP("Names", "floor"),
    QT_TRANSLATE_NOOP("Names", "swamp"),        QT_TRANSLATE_NOOP("Names", "trees"),
    QT_TRANSLATE_NOOP("Names", "robot"),        QT_TRANSLATE_NOOP("Names", "unknown space"),
    QT_TRANSLATE_NOOP("Names", "wall margin"),  QT_TRANSLATE_NOOP("Names", "unknown wall margin"),
    QT_TRANSLATE_NOOP("Names", "free space"),   QT_TRANSLATE_NOOP("Names", "water"),
    QT_TRANSLATE_NOOP("Names", "wetland"),      QT_TRANSLATE_NOOP("Names", "cliff"),
    QT_TRANSLATE_NOOP("Names", "rock"),         QT_TRANSLATE_NOOP("Names", "glacier"),
    QT_TRANSLATE_NOOP("Names", "wood"),         QT_TRANSLATE_NOOP("Names", "scrub"),
    QT_TRANSLATE_NOOP("Names", "sand"),         QT_TRANSLATE_NOOP("Names", "farmland"),
    QT_TRANSLATE_NOOP("Names", "built-up"),     QT_TRANSLATE_NOOP("Names", "grass"),
    QT_TRANSLATE_NOOP("Names", "open ground"),  QT_TRANSLATE_NOOP("Names", "walker"),
    QT_TRANSLATE_NOOP("Names", "car"),          QT_TRANSLATE_NOOP("Names", "off-road"),
    QT_TRANSLATE_NOOP("Names", "tobler"),       QT_TRANSLATE_NOOP("Names", "backtracker"),
    QT_TRANSLATE_NOOP("Names", "prim"),         QT_TRANSLATE_NOOP("Names", "kruskal"),
    QT_TRANSLATE_NOOP("Names", "wilson"),       QT_TRANSLATE_NOOP("Names", "division"),
    QT_TRANSLATE_NOOP("Names", "simple"),       QT_TRANSLATE_NOOP("Names", "imperfect"),
    QT_TRANSLATE_NOOP("Names", "random"),       QT_TRANSLATE_NOOP("Names", "swirl"),
    QT_TRANSLATE_NOOP("Names", "checkerboard"), QT_TRANSLATE_NOOP("Names", "caves"),
    QT_TRANSLATE_NOOP("Names", "rooms"),        QT_TRANSLATE_NOOP("Names", "terrain"),
};

} // namespace

QString translatedName(const std::string& text)
{
    return QString::fromStdString(localName(text));
}

} // namespace pathscope
