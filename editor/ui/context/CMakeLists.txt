waygate_library(ui_context MOC HEADERS core
                PUBLIC waygate_analysis waygate_document waygate_replay waygate_text waygate_world Qt6::Core
                PRIVATE waygate_sim)
