waygate_library(checks HEADERS std PUBLIC waygate_world Threads::Threads PRIVATE waygate_yaml)
