// Names that are data in files and commands, and that the window shows through translatedName().
#include <QtGlobal>

[[maybe_unused]] static constexpr const char* names[] = {
    QT_TRANSLATE_NOOP("Names", "water"),        QT_TRANSLATE_NOOP("Names", "wetland"),
    QT_TRANSLATE_NOOP("Names", "cliff"),        QT_TRANSLATE_NOOP("Names", "rock"),
    QT_TRANSLATE_NOOP("Names", "glacier"),      QT_TRANSLATE_NOOP("Names", "wood"),
    QT_TRANSLATE_NOOP("Names", "scrub"),        QT_TRANSLATE_NOOP("Names", "sand"),
    QT_TRANSLATE_NOOP("Names", "farmland"),     QT_TRANSLATE_NOOP("Names", "built-up"),
    QT_TRANSLATE_NOOP("Names", "grass"),        QT_TRANSLATE_NOOP("Names", "open ground"),
    QT_TRANSLATE_NOOP("Names", "walker"),       QT_TRANSLATE_NOOP("Names", "car"),
    QT_TRANSLATE_NOOP("Names", "off-road"),     QT_TRANSLATE_NOOP("Names", "backtracker"),
    QT_TRANSLATE_NOOP("Names", "prim"),         QT_TRANSLATE_NOOP("Names", "kruskal"),
    QT_TRANSLATE_NOOP("Names", "wilson"),       QT_TRANSLATE_NOOP("Names", "division"),
    QT_TRANSLATE_NOOP("Names", "simple"),       QT_TRANSLATE_NOOP("Names", "imperfect"),
    QT_TRANSLATE_NOOP("Names", "random"),       QT_TRANSLATE_NOOP("Names", "swirl"),
    QT_TRANSLATE_NOOP("Names", "checkerboard"), QT_TRANSLATE_NOOP("Names", "caves"),
    QT_TRANSLATE_NOOP("Names", "rooms"),        QT_TRANSLATE_NOOP("Names", "terrain"),
};
