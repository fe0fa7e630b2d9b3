waygate_library(sim HEADERS std PUBLIC waygate_client waygate_world PRIVATE waygate_travel)
