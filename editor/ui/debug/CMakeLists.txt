waygate_library(ui_debug MOC HEADERS widgets PUBLIC waygate_ui_shell PRIVATE waygate_report waygate_ui_episodes
                waygate_ui_scenario)
