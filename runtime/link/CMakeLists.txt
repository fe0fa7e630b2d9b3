waygate_library(link HEADERS std PUBLIC waygate_json PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)
