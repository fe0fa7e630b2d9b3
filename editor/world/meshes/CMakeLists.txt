find_package(assimp 5.2 REQUIRED)
find_package(PNG REQUIRED)
waygate_library(world_meshes HEADERS std PUBLIC waygate_config PRIVATE waygate_yaml Qt6::Core assimp::assimp PNG::PNG
                nlohmann_json::nlohmann_json)
