waygate_tests(base waygate_base)
