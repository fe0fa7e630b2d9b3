waygate_add_subfolders()
waygate_library(viewport MOC HEADERS widgets PUBLIC waygate_viewport_scene PRIVATE Qt6::3DCore Qt6::3DRender)
waygate_embed_files(waygate_viewport /shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders *.glsl *.vert *.frag)
