waygate_library(tasks HEADERS std PUBLIC waygate_base)
