waygate_tests(viewport GUI waygate_viewport)
