waygate_library(live MOC HEADERS core PUBLIC waygate_link waygate_session_judge Qt6::Core PRIVATE waygate_log_scan
                Qt6::Network)
