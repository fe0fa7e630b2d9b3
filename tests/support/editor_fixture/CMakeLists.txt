waygate_library(editor_fixture HEADERS widgets PUBLIC waygate_test_support waygate_ui_shell PRIVATE
                waygate_editor_wiring)
