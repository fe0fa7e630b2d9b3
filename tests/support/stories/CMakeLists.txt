waygate_library(test_stories HEADERS core PUBLIC waygate_analysis waygate_test_support
                PRIVATE waygate_logs waygate_sim waygate_yaml)
