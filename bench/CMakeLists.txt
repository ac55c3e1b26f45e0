find_package(benchmark QUIET)
if(benchmark_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
  add_executable(outflank_benchmarks ${sources})
  target_link_libraries(outflank_benchmarks PRIVATE outflank_tools benchmark::benchmark_main)
else()
  message(STATUS "Google Benchmark is not installed, so the benchmarks are left out")
endif()

add_executable(outflank_tune tune.cpp)
target_link_libraries(outflank_tune PRIVATE outflank_tools)

add_executable(outflank_quick_games quick_games.cpp)
target_link_libraries(outflank_quick_games PRIVATE outflank_formats)
