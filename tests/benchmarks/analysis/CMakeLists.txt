waygate_executable(bench_analysis HEADERS std PRIVATE waygate_session waygate_session_replay waygate_test_stories
                   nlohmann_json::nlohmann_json)
