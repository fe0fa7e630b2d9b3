waygate_library(ui_author_network MOC HEADERS widgets PUBLIC waygate_review waygate_ui_author_editing PRIVATE
                waygate_ui_theme)
