waygate_library(test_shapes HEADERS core PUBLIC waygate_world)
