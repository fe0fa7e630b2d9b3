waygate_library(ports HEADERS std PUBLIC waygate_events waygate_tasks)
