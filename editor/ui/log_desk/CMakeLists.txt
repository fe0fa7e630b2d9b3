waygate_library(ui_log_desk MOC HEADERS core PUBLIC waygate_ui_context PRIVATE waygate_document)
