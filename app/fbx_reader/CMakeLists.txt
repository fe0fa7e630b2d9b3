waygate_executable(waygate-fbx HEADERS std PRIVATE waygate_world_meshes)
waygate_describe_program(waygate-fbx "Waygate FBX reader")
install(TARGETS waygate-fbx)
