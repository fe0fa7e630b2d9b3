find_package(LibArchive REQUIRED)
waygate_library(log_input HEADERS std PUBLIC waygate_editor_base PRIVATE LibArchive::LibArchive)
