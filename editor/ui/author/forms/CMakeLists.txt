waygate_library(ui_author_forms MOC HEADERS widgets PUBLIC waygate_ui_author_editing PRIVATE waygate_exchange
                waygate_ui_author_tools)
