# A libFuzzer target for each parser and importer: see tests/fuzz/run. Without OUTFLANK_FUZZ nothing
# here is built, but it is still linted.
add_library(outflank_check_parser STATIC EXCLUDE_FROM_ALL parsers.cpp)
target_link_libraries(outflank_check_parser PUBLIC outflank_formats)
add_library(outflank_check_importer STATIC EXCLUDE_FROM_ALL books.cpp)
target_link_libraries(outflank_check_importer PUBLIC outflank_player)
if(NOT OUTFLANK_FUZZ)
  target_sources(outflank_check_parser PRIVATE entry.cpp)
  target_compile_definitions(outflank_check_parser PRIVATE
    OUTFLANK_FUZZ_CHECK=check_parser OUTFLANK_FUZZ_PARSER="lines")
  return()
endif()

function(outflank_fuzz_targets check)
  foreach(parser IN LISTS ARGN)
    add_executable(fuzz_${parser} EXCLUDE_FROM_ALL entry.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE
      OUTFLANK_FUZZ_CHECK=${check} OUTFLANK_FUZZ_PARSER="${parser}")
    target_link_libraries(fuzz_${parser} PRIVATE outflank_${check} -fsanitize=fuzzer)
  endforeach()
endfunction()
outflank_fuzz_targets(check_parser lines games json binary)
outflank_fuzz_targets(check_importer books)
