waygate_library(text HEADERS core PUBLIC waygate_base Qt6::Core)
