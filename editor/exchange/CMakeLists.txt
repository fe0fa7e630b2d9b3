waygate_library(exchange HEADERS core PUBLIC waygate_document PRIVATE waygate_json nlohmann_json::nlohmann_json)
