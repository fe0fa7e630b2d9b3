waygate_executable(bench_simulation HEADERS std PRIVATE waygate_sim waygate_yaml)
target_compile_definitions(bench_simulation PRIVATE SAMPLE_PROJECT="${PROJECT_SOURCE_DIR}/samples/project")
