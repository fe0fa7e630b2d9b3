find_package(CLI11 REQUIRED)

waygate_executable(waygate HEADERS core PRIVATE waygate_checks waygate_exchange waygate_explorer waygate_learn
                   waygate_live waygate_log_guessing waygate_open_world waygate_report waygate_review_output
                   waygate_session_reproduce waygate_triage_reading waygate_triage_report CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS WAYGATE_VERSION="${PROJECT_VERSION}")
waygate_describe_program(waygate "Waygate command line")
add_dependencies(waygate waygate-fbx)
install(TARGETS waygate)
if(WIN32)
  # For wmain(), with wildcards expanded.
  target_link_options(waygate PRIVATE $<IF:$<BOOL:${MSVC}>,wsetargv.obj,-municode>)
else()
  add_custom_command(TARGET waygate POST_BUILD COMMAND waygate --manual-page > ${PROJECT_BINARY_DIR}/waygate.1)
endif()
