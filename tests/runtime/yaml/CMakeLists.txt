waygate_tests(yaml waygate_yaml)
