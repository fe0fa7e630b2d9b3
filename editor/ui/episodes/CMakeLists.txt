waygate_library(ui_episodes MOC HEADERS widgets PUBLIC waygate_ui_context Qt6::Widgets PRIVATE waygate_report
                waygate_ui_theme)
