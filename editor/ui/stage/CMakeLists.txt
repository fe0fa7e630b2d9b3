waygate_library(ui_stage MOC HEADERS widgets PUBLIC waygate_project waygate_ui_context waygate_viewport PRIVATE
                waygate_ui_theme)
