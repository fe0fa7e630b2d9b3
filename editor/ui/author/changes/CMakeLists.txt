waygate_library(ui_author_changes MOC HEADERS widgets PUBLIC waygate_review waygate_ui_author_editing PRIVATE
                waygate_review_output waygate_ui_theme)
