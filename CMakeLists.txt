cmake_minimum_required(VERSION 3.20)
project(outflank VERSION 0.1.0 DESCRIPTION "An Othello engine and exact endgame solver" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(OUTFLANK_FUZZ "Build the fuzz targets, with Clang" OFF)
option(OUTFLANK_TUNING "Make the search's parameters variables, for outflank_tune" OFF)
option(OUTFLANK_WERROR "Treat compiler warnings as errors" OFF)
set(OUTFLANK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(cmake/Compiler.cmake)
include(cmake/Layers.cmake)

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(engine)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(protocol)
add_subdirectory(tools)

# Above the search, more optimisation than this costs more in building than it saves in running.
foreach(layer outflank_protocol outflank_tools)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O2> $<$<CONFIG:Checked>:-O0>)
endforeach()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
