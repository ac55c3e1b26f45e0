# A libFuzzer target for each parser and importer: see tests/fuzz/run. Without OUTFLANK_FUZZ nothing
# here is built, but it is still linted.
add_library(outflank_fuzz_checks STATIC EXCLUDE_FROM_ALL books.cpp parsers.cpp)
target_link_libraries(outflank_fuzz_checks PUBLIC outflank_player)
if(NOT OUTFLANK_FUZZ)
  target_sources(outflank_fuzz_checks PRIVATE entry.cpp)
  target_compile_definitions(outflank_fuzz_checks PRIVATE OUTFLANK_FUZZ_PARSER="any")
  return()
endif()

add_custom_target(fuzz_targets)
foreach(parser any board diagram transcript table link archive ggf sgf pgn json wthor edax egaroucid)
  add_executable(fuzz_${parser} EXCLUDE_FROM_ALL entry.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE OUTFLANK_FUZZ_PARSER="${parser}")
  target_link_libraries(fuzz_${parser} PRIVATE outflank_fuzz_checks -fsanitize=fuzzer)
  add_dependencies(fuzz_targets fuzz_${parser})
endforeach()
