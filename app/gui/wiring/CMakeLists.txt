waygate_library(editor_wiring HEADERS widgets PUBLIC waygate_ui_shell PRIVATE waygate_ui_author waygate_ui_constants
                waygate_ui_debug waygate_ui_exchange waygate_ui_explorer waygate_ui_learn waygate_ui_live
                waygate_ui_logs waygate_ui_reasons waygate_ui_triage)
