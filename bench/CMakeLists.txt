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

# Its threads are contexts, which not every C library has.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(swapcontext ucontext.h OUTFLANK_HAS_CONTEXTS)
if(OUTFLANK_HAS_CONTEXTS)
  add_executable(outflank_many_cores many_cores/main.cpp many_cores/virtual_time.cpp)
  target_link_libraries(outflank_many_cores PRIVATE outflank_search outflank_formats)
endif()
