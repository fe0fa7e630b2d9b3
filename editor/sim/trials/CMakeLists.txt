waygate_library(sim_trials HEADERS std PUBLIC waygate_checks_ground waygate_project waygate_session_model PRIVATE
                waygate_session_judge waygate_sim)
