find_package(assimp 5.2 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PNG REQUIRED)
waygate_library(world_meshes HEADERS std PUBLIC waygate_config waygate_editor_base PRIVATE waygate_yaml assimp::assimp
                meshoptimizer::meshoptimizer PNG::PNG nlohmann_json::nlohmann_json)
