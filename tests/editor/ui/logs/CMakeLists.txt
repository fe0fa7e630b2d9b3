waygate_tests(ui_logs GUI waygate_document waygate_editor_fixture waygate_log_fixtures waygate_ui_classifier
              waygate_ui_logs waygate_ui_timeline)
