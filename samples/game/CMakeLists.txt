# Builds on its own against an installed Waygate, or with -DWAYGATE_SOURCE=<checkout>.
cmake_minimum_required(VERSION 3.25)
project(MinimalGame LANGUAGES CXX)

if(WAYGATE_SOURCE)
  add_subdirectory(${WAYGATE_SOURCE} waygate)
elseif(NOT TARGET Waygate::runtime)
  find_package(Waygate REQUIRED)
endif()

add_executable(minimal_game main.cpp game.h)
target_link_libraries(minimal_game PRIVATE Waygate::runtime)
# As Unreal builds.
target_compile_options(minimal_game PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-exceptions;-fno-rtti>")
