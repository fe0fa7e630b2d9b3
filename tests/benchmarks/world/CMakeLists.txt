find_package(yaml-cpp REQUIRED)
waygate_executable(bench_world HEADERS std PRIVATE waygate_bare_libraries waygate_checks waygate_open_world
                   yaml-cpp)
add_dependencies(bench_world waygate)
