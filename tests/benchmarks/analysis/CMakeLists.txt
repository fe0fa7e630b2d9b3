waygate_executable(bench_analysis HEADERS std PRIVATE waygate_json waygate_replay waygate_test_stories
                   nlohmann_json::nlohmann_json)
