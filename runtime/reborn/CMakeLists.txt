waygate_library(reborn HEADERS std PUBLIC waygate_masks waygate_character)
