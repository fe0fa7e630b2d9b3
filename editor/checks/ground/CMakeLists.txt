waygate_library(checks_ground HEADERS std PUBLIC waygate_editor_base waygate_reborn waygate_world PRIVATE
                waygate_project)
