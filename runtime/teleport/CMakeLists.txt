waygate_library(teleport HEADERS std PUBLIC waygate_masks waygate_character)
