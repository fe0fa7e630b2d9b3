waygate_library(ui_learn MOC HEADERS widgets PUBLIC waygate_learn waygate_ui_context PRIVATE waygate_document
                waygate_log_rules waygate_ui_shell)
