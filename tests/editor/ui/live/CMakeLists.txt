waygate_tests(ui_live GUI waygate_document waygate_editor_fixture waygate_test_stories waygate_ui_live
              waygate_ui_timeline)
