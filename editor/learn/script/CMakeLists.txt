# The script lies at the same place relative to the programs in the build tree and in an installation.
find_program(WAYGATE_TSC tsc)
if(NOT WAYGATE_TSC)
  message(WARNING "`waygate learn` will not work: building its script needs tsc (Debian: nodejs node-typescript)")
  return()
endif()

set(output ${PROJECT_BINARY_DIR}/share/waygate/learn)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.ts tsconfig.json)
add_custom_command(OUTPUT ${output}/main.js DEPENDS ${sources} COMMENT "Compiling the script of waygate learn"
                   COMMAND ${WAYGATE_TSC} --project ${CMAKE_CURRENT_SOURCE_DIR} --outDir ${output} VERBATIM)
configure_file(${PROJECT_SOURCE_DIR}/resources/learn/model.json ${output}/model.json COPYONLY)
add_custom_target(waygate_learn_script DEPENDS ${output}/main.js)
install(DIRECTORY ${output} DESTINATION ${CMAKE_INSTALL_DATADIR}/waygate)
