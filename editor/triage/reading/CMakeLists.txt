find_package(PkgConfig REQUIRED)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
waygate_library(triage_reading HEADERS std PUBLIC waygate_session waygate_triage_store PRIVATE waygate_report
                PkgConfig::XxHash)
target_compile_definitions(waygate_triage_reading PRIVATE WAYGATE_VERSION="${PROJECT_VERSION}")
