waygate_library(base HEADERS std)
