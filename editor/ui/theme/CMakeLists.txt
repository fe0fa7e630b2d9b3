waygate_library(ui_theme MOC HEADERS widgets PUBLIC waygate_project waygate_session_model Qt6::Widgets PRIVATE Qt6::Svg)
waygate_embed_files(waygate_ui_theme /icons ${PROJECT_SOURCE_DIR}/resources/icons *.svg)
waygate_embed_files(waygate_ui_theme /theme ${PROJECT_SOURCE_DIR}/resources/theme *.svg *.qss)
