waygate_library(analysis HEADERS std PUBLIC waygate_events)
