waygate_library(ui_scenario MOC HEADERS widgets PUBLIC waygate_ui_shell)
