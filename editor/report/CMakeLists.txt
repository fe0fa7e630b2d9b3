waygate_library(report HEADERS std PUBLIC waygate_session PRIVATE waygate_json)
