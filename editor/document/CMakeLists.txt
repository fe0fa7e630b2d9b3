waygate_library(document MOC HEADERS core PUBLIC waygate_yaml Qt6::Core PRIVATE waygate_patching waygate_text)
