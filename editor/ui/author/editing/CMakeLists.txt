waygate_library(ui_author_editing MOC HEADERS core PUBLIC waygate_document_placing waygate_ui_context PRIVATE
                waygate_ui_theme)
