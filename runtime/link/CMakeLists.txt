waygate_library(link HEADERS std PUBLIC waygate_json PRIVATE waygate_fields $<$<PLATFORM_ID:Windows>:ws2_32>)
