waygate_library(fields HEADERS std PUBLIC waygate_config)
