waygate_library(ui_live MOC HEADERS widgets PUBLIC waygate_live waygate_ui_shell)
