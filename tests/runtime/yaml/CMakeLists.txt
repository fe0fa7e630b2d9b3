waygate_tests(yaml waygate_project)
