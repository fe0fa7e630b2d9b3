waygate_library(ui_theme MOC HEADERS widgets PUBLIC waygate_project waygate_session_model Qt6::Widgets)
waygate_embed_files(waygate_ui_theme /theme ${PROJECT_SOURCE_DIR}/resources/theme *.qss)

# The drawings become pictures here, so that the editor needs no SVG library. Qt scales the pictures down.
find_program(WAYGATE_SVG_CONVERTER rsvg-convert REQUIRED)
function(embed_drawings folder size_px)
  file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*.svg)
  foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(picture ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${name}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
                       COMMAND ${WAYGATE_SVG_CONVERTER} --width ${size_px} --output ${picture} ${drawing})
    list(APPEND pictures ${picture})
  endforeach()
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
  qt_add_resources(waygate_ui_theme ${folder}_pictures BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX / FILES ${pictures})
endfunction()
embed_drawings(icons 144)
embed_drawings(theme 144)
