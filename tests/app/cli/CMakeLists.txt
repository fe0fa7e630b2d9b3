waygate_tests(cli Qt6::Network)
add_dependencies(test_cli waygate)
