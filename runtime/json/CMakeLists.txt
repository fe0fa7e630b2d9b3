waygate_library(json HEADERS std PUBLIC waygate_events)
