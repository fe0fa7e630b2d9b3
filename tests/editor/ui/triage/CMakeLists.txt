waygate_tests(ui_triage GUI waygate_document waygate_editor_fixture waygate_log_fixtures waygate_triage_store
              waygate_ui_author waygate_ui_triage)
