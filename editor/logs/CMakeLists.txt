find_package(LibArchive REQUIRED)
waygate_library(logs HEADERS std PUBLIC waygate_analysis PRIVATE Qt6::Core LibArchive::LibArchive Threads::Threads)
