cmake_minimum_required(VERSION 3.20)
project(solve LANGUAGES C)

find_package(outflank REQUIRED)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE outflank::outflank)
