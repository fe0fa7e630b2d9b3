waygate_library(live MOC HEADERS core PUBLIC waygate_analysis waygate_link Qt6::Core
                PRIVATE waygate_logs waygate_text Qt6::Network)
