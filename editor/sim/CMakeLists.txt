waygate_library(sim HEADERS std PUBLIC waygate_client waygate_editor_base waygate_session_model waygate_travel
                waygate_world PRIVATE waygate_project)
