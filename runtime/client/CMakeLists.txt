waygate_library(client HEADERS std PUBLIC waygate_ports PRIVATE waygate_teleport waygate_reborn)
