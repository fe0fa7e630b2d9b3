waygate_library(ui_author_node_table MOC HEADERS widgets PUBLIC waygate_sim_trials waygate_ui_author_editing
                waygate_ui_widgets PRIVATE waygate_sim)
