waygate_library(exchange HEADERS core PUBLIC waygate_document PRIVATE waygate_json waygate_world_meshes
                nlohmann_json::nlohmann_json)
