waygate_library(triage_reading HEADERS std PUBLIC waygate_session waygate_triage_store PRIVATE waygate_report
                xxhash)
target_compile_definitions(waygate_triage_reading PRIVATE WAYGATE_VERSION="${PROJECT_VERSION}")
