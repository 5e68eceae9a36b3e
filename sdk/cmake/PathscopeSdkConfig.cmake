include("${CMAKE_CURRENT_LIST_DIR}/PathscopeSdkTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PathscopeAddPlugin.cmake")
