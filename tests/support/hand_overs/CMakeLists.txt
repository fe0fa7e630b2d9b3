# It replaces functions of Qt 6.4. Every such build compiles it, and only the thread sanitizer's programs link it.
if(Qt6_VERSION VERSION_LESS 6.5 AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(waygate_hand_overs OBJECT hand_overs.cpp)
  target_link_libraries(waygate_hand_overs PRIVATE Qt6::Core)
  waygate_compile_options(waygate_hand_overs)
  if(WAYGATE_SANITIZERS STREQUAL "thread")
    foreach(user waygate waygate_test_main_core waygate_test_main_widgets)
      cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR} CALL
                                target_link_libraries ${user} PUBLIC $<TARGET_OBJECTS:waygate_hand_overs>)")
    endforeach()
  endif()
endif()
