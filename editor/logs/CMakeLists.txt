find_package(LibArchive REQUIRED)
waygate_library(logs HEADERS std PUBLIC waygate_analysis PRIVATE Qt6::Core LibArchive::LibArchive Threads::Threads)
if(NOT MSVC AND NOT WAYGATE_SANITIZERS)
  # The scan runs a dozen small functions for each line, and -fPIC alone forbids inlining them.
  target_compile_options(waygate_logs PRIVATE -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)
endif()
