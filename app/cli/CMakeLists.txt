find_package(CLI11 REQUIRED)

waygate_executable(waygate HEADERS core PRIVATE
  CLI11::CLI11
  waygate_explorer
  waygate_live
  waygate_logs
  waygate_document
  waygate_exchange
  waygate_replay
  waygate_report
  waygate_sim
  waygate_text
  waygate_yaml
)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS WAYGATE_VERSION="${PROJECT_VERSION}")
install(TARGETS waygate)
