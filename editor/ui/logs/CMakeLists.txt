waygate_library(ui_logs MOC HEADERS widgets PUBLIC waygate_ui_episodes waygate_ui_log_desk waygate_ui_shell PRIVATE
                waygate_exchange waygate_report waygate_session_reproduce waygate_ui_classifier)
