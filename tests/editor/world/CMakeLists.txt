find_package(assimp 5.2 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PNG REQUIRED)
waygate_tests(world waygate_test_shapes assimp::assimp meshoptimizer::meshoptimizer PNG::PNG)
