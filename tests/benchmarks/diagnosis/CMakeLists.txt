waygate_executable(bench_diagnosis HEADERS core PRIVATE waygate_test_degraded_logs Qt6::Core)
