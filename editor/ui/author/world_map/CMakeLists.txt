waygate_library(ui_author_world_map MOC HEADERS widgets PUBLIC waygate_ui_author_editing waygate_viewport PRIVATE
                waygate_ui_theme)
