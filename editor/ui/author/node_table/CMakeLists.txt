waygate_library(ui_author_node_table MOC HEADERS widgets PUBLIC waygate_ui_author_trial PRIVATE waygate_sim
                waygate_ui_author_tools)
