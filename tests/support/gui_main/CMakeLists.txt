waygate_library(test_main_widgets HEADERS widgets PUBLIC waygate_test_support Qt6::Widgets)
