find_package(LibArchive REQUIRED)
waygate_library(log_fixtures HEADERS std PUBLIC waygate_events PRIVATE LibArchive::LibArchive waygate_sim waygate_world waygate_yaml)
