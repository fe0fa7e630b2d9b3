waygate_library(checks HEADERS std PUBLIC waygate_editor_base waygate_session_model waygate_world Threads::Threads
                PRIVATE waygate_project)
