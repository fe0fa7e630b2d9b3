waygate_add_subfolders()
find_package(embree 3 REQUIRED)
waygate_library(world HEADERS std PUBLIC waygate_world_meshes PRIVATE embree)
