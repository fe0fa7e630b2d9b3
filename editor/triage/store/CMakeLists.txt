find_package(SQLite3 REQUIRED)
waygate_library(triage_store HEADERS std PUBLIC waygate_triage_model PRIVATE SQLite::SQLite3)
