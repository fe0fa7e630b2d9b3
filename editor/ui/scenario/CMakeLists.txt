waygate_library(ui_scenario MOC HEADERS widgets PUBLIC waygate_ui_shell waygate_ui_widgets PRIVATE waygate_sim
                waygate_ui_stage)
