waygate_add_subfolders()
waygate_library(document MOC HEADERS core PUBLIC waygate_project Qt6::Core PRIVATE waygate_patching
                nlohmann_json::nlohmann_json)
