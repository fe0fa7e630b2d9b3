waygate_library(config HEADERS std PUBLIC waygate_base)
