waygate_library(travel HEADERS std PUBLIC waygate_config)
