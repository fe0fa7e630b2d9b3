waygate_library(log_templates HEADERS std PUBLIC waygate_log_set)
