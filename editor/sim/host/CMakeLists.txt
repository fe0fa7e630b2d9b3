waygate_library(sim_host HEADERS std PUBLIC waygate_client waygate_world)
