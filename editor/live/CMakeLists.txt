waygate_library(live MOC HEADERS core PUBLIC waygate_link waygate_session Qt6::Core PRIVATE waygate_fields Qt6::Network)
