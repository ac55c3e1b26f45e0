# A libFuzzer target for each parser: see tests/fuzz/run. Without OUTFLANK_FUZZ nothing here is
# built, but it is still linted.
option(OUTFLANK_FUZZ "Build the fuzz targets, with Clang" OFF)

add_library(outflank_fuzz_checks STATIC EXCLUDE_FROM_ALL parsers.cpp)
target_link_libraries(outflank_fuzz_checks PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
if(NOT OUTFLANK_FUZZ)
  target_sources(outflank_fuzz_checks PRIVATE entry.cpp)
  target_compile_definitions(outflank_fuzz_checks PRIVATE OUTFLANK_FUZZ_PARSER="any")
  return()
endif()

set(engine ${PROJECT_SOURCE_DIR}/engine)
file(GLOB_RECURSE formats CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/protocol/formats/*.cpp)
target_sources(outflank_fuzz_checks PRIVATE ${formats} ${engine}/game.cpp ${engine}/position.cpp
  ${engine}/system/descriptor.cpp ${engine}/system/files.cpp ${engine}/system/input_file.cpp)
target_compile_options(outflank_fuzz_checks PRIVATE -fsanitize=fuzzer-no-link)

add_custom_target(fuzz_targets)
foreach(parser any board diagram transcript ggf sgf pgn json wthor)
  add_executable(fuzz_${parser} EXCLUDE_FROM_ALL entry.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE OUTFLANK_FUZZ_PARSER="${parser}")
  target_link_libraries(fuzz_${parser} PRIVATE outflank_fuzz_checks -fsanitize=fuzzer)
  add_dependencies(fuzz_targets fuzz_${parser})
endforeach()
