waygate_library(log_rules HEADERS std PUBLIC waygate_log_set)
