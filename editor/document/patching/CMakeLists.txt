waygate_library(patching HEADERS std PUBLIC waygate_project)
