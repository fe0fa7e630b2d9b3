waygate_tests(viewport GUI waygate_viewport)

# A display at 150%, as many laptops are.
add_test(NAME viewport/scaled_display COMMAND test_viewport viewport_test)
set_tests_properties(viewport/scaled_display PROPERTIES TIMEOUT 300 LABELS widgets RESOURCE_LOCK display
                     ENVIRONMENT "QT_SCALE_FACTOR=1.5;WINEQT_SCALE_FACTOR=1.5;ASAN_OPTIONS=detect_leaks=0")
