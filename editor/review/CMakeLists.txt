waygate_add_subfolders()
waygate_library(review HEADERS std PUBLIC waygate_checks PRIVATE waygate_sim_trials)
