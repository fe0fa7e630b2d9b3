waygate_tests(author GUI waygate_editor_fixture waygate_sim waygate_ui_author waygate_ui_author_import
              waygate_ui_author_inspector waygate_ui_author_node_table waygate_ui_author_outliner
              waygate_ui_author_problems waygate_ui_author_changes waygate_ui_author_network waygate_ui_author_world_map)
