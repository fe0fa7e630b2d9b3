waygate_add_subfolders()
