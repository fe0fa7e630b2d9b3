waygate_tests(analysis waygate_explorer waygate_project waygate_report waygate_session_reproduce
              waygate_test_degraded_logs waygate_test_stories)
