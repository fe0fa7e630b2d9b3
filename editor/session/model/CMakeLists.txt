waygate_library(session_model HEADERS std PUBLIC waygate_events)
