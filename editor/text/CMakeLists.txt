waygate_library(text HEADERS core PUBLIC waygate_base Qt6::Core)

set(catalogue ${PROJECT_SOURCE_DIR}/resources/translations/waygate_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/waygate_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                   COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
qt_add_resources(waygate_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
