waygate_library(events HEADERS std PUBLIC waygate_config)
