waygate_library(project HEADERS std PUBLIC waygate_editor_base waygate_yaml)
