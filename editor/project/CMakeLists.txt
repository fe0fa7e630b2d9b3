waygate_library(project HEADERS std PUBLIC waygate_yaml)
