waygate_add_subfolders()
waygate_library(ui_author MOC HEADERS widgets PUBLIC waygate_ui_author_overlays waygate_ui_shell PRIVATE
                waygate_exchange waygate_ui_author_import waygate_ui_author_inspector waygate_ui_author_node_table
                waygate_ui_author_outliner waygate_ui_author_problems waygate_ui_stage
                waygate_ui_author_changes waygate_ui_author_network waygate_ui_author_world_map)
