waygate_library(test_support HEADERS core PUBLIC waygate_base Qt6::Test)
target_compile_definitions(waygate_test_support PRIVATE WAYGATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           WAYGATE_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
waygate_add_subfolders()
