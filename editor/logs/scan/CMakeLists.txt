waygate_library(log_scan HEADERS std PUBLIC waygate_events waygate_log_input)
if(NOT MSVC AND NOT WAYGATE_SANITIZERS)
  # The scan runs a dozen small functions for each line, and -fPIC alone forbids inlining them.
  target_compile_options(waygate_log_scan PRIVATE -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)
endif()
