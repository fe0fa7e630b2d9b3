find_package(assimp 5.2 REQUIRED)
waygate_library(bare_libraries HEADERS std PUBLIC waygate_embree waygate_world assimp::assimp)
