waygate_library(learn HEADERS core PUBLIC waygate_editor_base waygate_fields waygate_session_model PRIVATE waygate_document
                waygate_log_rules nlohmann_json::nlohmann_json)
add_subdirectory(script)
if(TARGET waygate_learn_script)
  add_dependencies(waygate_learn waygate_learn_script)
endif()
