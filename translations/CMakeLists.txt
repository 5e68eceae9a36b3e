# `./dev translations` updates these from the code.
qt_add_lrelease(pathscope_resources
    TS_FILES pathscope_de.ts pathscope_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE catalogues
    OPTIONS -silent
    NO_GLOBAL_TARGET)
qt_add_resources(pathscope_resources translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues})
add_custom_target(translations DEPENDS ${catalogues} ${CMAKE_CURRENT_BINARY_DIR}/.rcc/qrc_translations.cpp)
add_dependencies(pathscope_resources translations)
