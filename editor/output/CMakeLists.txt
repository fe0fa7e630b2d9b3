waygate_library(output HEADERS std PUBLIC waygate_base)
