waygate_library(masks HEADERS std PUBLIC waygate_ports)
