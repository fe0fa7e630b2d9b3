waygate_library(test_degraded_logs HEADERS core PRIVATE waygate_explorer waygate_session waygate_test_stories
                waygate_test_support)
