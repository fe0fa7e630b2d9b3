waygate_library(live MOC HEADERS core PUBLIC waygate_link waygate_session Qt6::Core PRIVATE Qt6::Network)
