waygate_tests(rules waygate_sim)
