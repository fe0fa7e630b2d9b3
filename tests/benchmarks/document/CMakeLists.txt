find_package(yaml-cpp REQUIRED)
waygate_executable(bench_document HEADERS core PRIVATE waygate_exchange
                   $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
