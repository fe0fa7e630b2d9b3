find_package(embree 3 REQUIRED)
find_package(assimp 5.2 REQUIRED)
find_package(yaml-cpp REQUIRED)
waygate_executable(bench_checks HEADERS std PRIVATE waygate_checks embree assimp::assimp yaml-cpp)
