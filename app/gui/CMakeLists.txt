waygate_add_subfolders()
waygate_executable(waygate-editor HEADERS widgets PRIVATE waygate_document waygate_editor_wiring)
set_target_properties(waygate-editor PROPERTIES WIN32_EXECUTABLE ON)
target_compile_definitions(waygate-editor PRIVATE WAYGATE_VERSION="${PROJECT_VERSION}")
