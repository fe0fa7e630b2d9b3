waygate_library(ui_triage MOC HEADERS widgets PUBLIC waygate_triage_report waygate_ui_logs waygate_ui_widgets PRIVATE
                waygate_document waygate_triage_reading)
