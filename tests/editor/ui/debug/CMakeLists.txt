waygate_tests(ui_debug GUI waygate_document waygate_editor_fixture waygate_sim waygate_ui_debug waygate_ui_stage
              waygate_ui_timeline)
