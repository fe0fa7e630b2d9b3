find_package(yaml-cpp REQUIRED)
waygate_executable(bench_checks HEADERS std PRIVATE waygate_bare_libraries waygate_checks yaml-cpp)
