find_package(assimp 5.2 REQUIRED)
find_package(PNG REQUIRED)
waygate_tests(world waygate_world assimp::assimp PNG::PNG)
