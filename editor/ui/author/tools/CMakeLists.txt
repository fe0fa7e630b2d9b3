waygate_library(ui_author_tools MOC HEADERS widgets PUBLIC waygate_ui_author_gizmo waygate_ui_theme PRIVATE
                waygate_ui_stage)
