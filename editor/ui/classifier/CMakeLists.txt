waygate_library(ui_classifier MOC HEADERS widgets PUBLIC waygate_log_guessing waygate_ui_log_desk PRIVATE
                waygate_ui_episodes waygate_ui_shell)
