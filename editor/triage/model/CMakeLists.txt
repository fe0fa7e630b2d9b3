waygate_library(triage_model HEADERS std PUBLIC waygate_checks_ground waygate_project waygate_session_model PRIVATE
                waygate_log_privacy)
