if(NOT TARGET waygate_learn_script)
  return()
endif()
waygate_tests(ui_learn GUI waygate_document waygate_editor_fixture waygate_ui_learn)
