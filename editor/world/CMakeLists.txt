find_package(embree 3 REQUIRED)
find_package(assimp 5.2 REQUIRED)
find_package(PNG REQUIRED)
waygate_library(world HEADERS std PUBLIC waygate_config
                PRIVATE embree assimp::assimp PNG::PNG nlohmann_json::nlohmann_json)
