waygate_library(character HEADERS std PUBLIC waygate_ports)
