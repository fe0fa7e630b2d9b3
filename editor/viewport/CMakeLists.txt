find_package(meshoptimizer REQUIRED)
waygate_library(viewport MOC HEADERS widgets PUBLIC waygate_editor_base waygate_world_meshes Qt6::Widgets PRIVATE
                meshoptimizer::meshoptimizer Qt6::3DCore Qt6::3DRender)
waygate_embed_files(waygate_viewport /shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders *.glsl *.vert *.frag)
