find_package(meshoptimizer REQUIRED)
waygate_library(viewport_scene HEADERS widgets PUBLIC waygate_editor_base waygate_world_meshes Qt6::Widgets PRIVATE
                meshoptimizer::meshoptimizer)
