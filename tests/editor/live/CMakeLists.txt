waygate_tests(live waygate_live waygate_test_stories Qt6::Network)
add_dependencies(test_live minimal_game)
