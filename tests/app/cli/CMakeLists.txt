waygate_tests(cli waygate_log_fixtures Qt6::Network)
add_dependencies(test_cli waygate)
