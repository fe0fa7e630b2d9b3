find_package(LibArchive REQUIRED)
waygate_library(log_fixtures HEADERS std PUBLIC waygate_events PRIVATE waygate_sim waygate_yaml LibArchive::LibArchive)
