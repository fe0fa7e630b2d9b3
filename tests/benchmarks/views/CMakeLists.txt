waygate_executable(bench_views HEADERS widgets PRIVATE waygate_open_world waygate_test_support waygate_ui_stage waygate_ui_theme
                   waygate_ui_timeline)
