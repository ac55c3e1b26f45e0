if(CMAKE_CROSSCOMPILING)
  add_subdirectory(emulated)
  return()
endif()

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed, so the tests are left out")
  return()
endif()

add_executable(outflank_scripted_engine tools/match/scripted_engine.cpp)
target_link_libraries(outflank_scripted_engine PRIVATE outflank_engine outflank_host)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
if(NOT OUTFLANK_GAME_BASE)
  list(FILTER sources EXCLUDE REGEX "game_base|games_command|gate_test")
endif()
add_executable(outflank_tests ${sources})
target_link_libraries(outflank_tests PRIVATE outflank_api outflank_tools Catch2::Catch2WithMain)
set_property(SOURCE support/program.cpp PROPERTY COMPILE_DEFINITIONS
  OUTFLANK_BINARY="$<TARGET_FILE:outflank>"
  OUTFLANK_SCRIPTED_ENGINE="$<TARGET_FILE:outflank_scripted_engine>"
  OUTFLANK_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# Assertions take longer to optimise than to run.
target_compile_options(outflank_tests PRIVATE -O0)
set_source_files_properties(support/reference.cpp PROPERTIES COMPILE_OPTIONS -O2)
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(outflank_tests PRIVATE support/catch.hpp)
  set_source_files_properties(support/reference.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
add_dependencies(outflank_tests outflank outflank_scripted_engine)

include(${Catch2_DIR}/Catch.cmake)
catch_discover_tests(outflank_tests TEST_SPEC ${OUTFLANK_TESTS}
  PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIPPED:")

# These see the program as a user does, so a sanitizer would add nothing.
if(NOT OUTFLANK_SANITIZE)
  add_test(NAME "the README's examples run" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/product/readme
    $<TARGET_FILE:outflank>)
  add_test(NAME "every command refuses hostile input, a full disk and a closed pipe"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/product/hardship $<TARGET_FILE:outflank>)
  add_test(NAME "savers of a book take turns where there are no locks"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/product/no-locks $<TARGET_FILE:outflank>)
  add_test(NAME "bench gives the signature" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/product/signature
    $<TARGET_FILE:outflank>)
  add_test(NAME "no folder includes upward or in a circle, and no two classes share a name"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/product/layout.py)
  if(OUTFLANK_GAME_BASE)
    file(GLOB browser_tests CONFIGURE_DEPENDS web/*.test.mjs)
    foreach(file ${browser_tests})
      cmake_path(GET file STEM part)
      add_test(NAME "in a browser: ${part}"
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/web/run $<TARGET_FILE:outflank> ${file})
      set_tests_properties("in a browser: ${part}" PROPERTIES
        TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIPPED:")
    endforeach()
  endif()
  if(OUTFLANK_LIBRARY)
    add_test(NAME "the installed program, library and examples work"
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/product/installed ${PROJECT_BINARY_DIR})
  endif()
endif()

add_subdirectory(fuzz)
