waygate_library(test_support HEADERS core PUBLIC Qt6::Test PRIVATE waygate_base)
target_compile_definitions(waygate_test_support PRIVATE WAYGATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           WAYGATE_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                           WAYGATE_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
waygate_add_subfolders()
