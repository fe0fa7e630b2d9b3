waygate_library(log_set HEADERS std PUBLIC waygate_log_scan)
