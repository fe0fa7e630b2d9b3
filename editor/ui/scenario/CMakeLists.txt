waygate_library(ui_scenario MOC HEADERS widgets PUBLIC waygate_ui_shell PRIVATE waygate_document waygate_sim
                waygate_ui_stage)
