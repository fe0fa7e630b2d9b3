waygate_tests(checks waygate_checks)
