waygate_library(ui_shell MOC HEADERS widgets PUBLIC waygate_ui_stage waygate_ui_timeline)
target_compile_definitions(waygate_ui_shell PRIVATE WAYGATE_VERSION="${PROJECT_VERSION}")
