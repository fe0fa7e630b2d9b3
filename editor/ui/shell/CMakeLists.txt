waygate_library(ui_shell MOC HEADERS widgets PUBLIC waygate_ui_context waygate_ui_theme waygate_viewport PRIVATE
                waygate_document waygate_ui_stage waygate_ui_timeline)
target_compile_definitions(waygate_ui_shell PRIVATE WAYGATE_VERSION="${PROJECT_VERSION}")
