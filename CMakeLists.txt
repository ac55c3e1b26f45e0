cmake_minimum_required(VERSION 3.21)
project(outflank VERSION 0.1.0 DESCRIPTION "An Othello engine and exact endgame solver" LANGUAGES CXX)
if(WIN32)
  enable_language(RC)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(OUTFLANK_FUZZ "Build the fuzz targets, with Clang" OFF)
option(OUTFLANK_LIBRARY "Build liboutflank, the C library" ON)
option(OUTFLANK_TUNING "Make the search's parameters variables, for outflank_tune" OFF)
option(OUTFLANK_WERROR "Treat compiler warnings as errors" OFF)
set(OUTFLANK_HEADERS "" CACHE PATH "Compile the libraries in, from the headers in this folder")
set(OUTFLANK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(cmake/Compiler.cmake)
include(cmake/Layers.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(engine)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(protocol)
add_subdirectory(tools)

# Above the search, more optimisation than this costs more in building than it saves in running.
foreach(layer outflank_protocol outflank_tools)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O2> $<$<CONFIG:Checked>:-O0>)
endforeach()

include(cmake/Install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(bench)
  endif()
endif()
