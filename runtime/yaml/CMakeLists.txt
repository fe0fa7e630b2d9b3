find_package(yaml-cpp REQUIRED)
# The target gained its namespace in yaml-cpp 0.8.
waygate_library(yaml HEADERS std PUBLIC waygate_fields
                PRIVATE waygate_events $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
