waygate_tests(rules waygate_sim waygate_travel)
