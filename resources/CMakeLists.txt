file(GLOB samples CONFIGURE_DEPENDS samples/*)
foreach(sample ${samples})
    pathscope_ship(${sample} share/pathscope/samples)
endforeach()

install(FILES desktop/pathscope.1 DESTINATION share/man/man1)
install(FILES desktop/pathscope.bash DESTINATION share/bash-completion/completions RENAME pathscope)

if(NOT PATHSCOPE_WINDOW)
    return()
endif()

find_path(BOOTSTRAP_ICONS_DIR brush.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
set(icons
    123 arrow-bar-down arrow-bar-up arrow-clockwise arrow-counterclockwise arrow-left-short
    arrow-right-short arrow-up-left arrows-collapse arrows-fullscreen bookmark bounding-box brush
    chevron-bar-left chevron-bar-right chevron-left chevron-right clipboard crop cursor dice-5
    download droplet-half eraser eye file-earmark-plus files film folder2-open image layers
    layout-split lightning-charge paint-bucket pause-fill percent pin-angle play play-circle
    play-fill puzzle question-circle record-circle save scissors shuffle signpost-split slash-lg
    speedometer2 square stop stop-fill subtract thermometer-half trash3 tree water x-lg zoom-in
    zoom-out)
list(APPEND icons bullseye chevron-down chevron-up diagram-3 lock node-minus node-plus)
list(APPEND icons easel people robot rulers skip-backward skip-end skip-forward skip-start)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS_DIR}/\\0.svg")

add_library(pathscope_resources OBJECT)
set_target_properties(pathscope_resources PROPERTIES LINKER_LANGUAGE CXX UNITY_BUILD OFF)
target_link_libraries(pathscope_resources PRIVATE Qt6::Core)
qt_add_resources(pathscope_resources icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
qt_add_resources(pathscope_resources look PREFIX / FILES pathscope.svg style.qss)

# `./dev translations` updates these from the code.
qt_add_lrelease(pathscope_resources
    TS_FILES ../translations/pathscope_de.ts ../translations/pathscope_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE catalogues
    OPTIONS -silent
    NO_GLOBAL_TARGET)
qt_add_resources(pathscope_resources translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

install(FILES desktop/pathscope.desktop DESTINATION share/applications)
install(FILES desktop/pathscope.xml DESTINATION share/mime/packages)
install(FILES pathscope.svg DESTINATION share/icons/hicolor/scalable/apps)
