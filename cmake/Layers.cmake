# Each top-level folder is one library, and its hot code is compiled once for each CPU path.

set(OUTFLANK_CPU_PATHS SCALAR)
if(EMSCRIPTEN)
  set(OUTFLANK_CPU_PATHS SIMD128)
  add_compile_definitions(OUTFLANK_HAS_SIMD128_PATH)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND OUTFLANK_CPU_PATHS AVX2 AVX512)
  add_compile_definitions(OUTFLANK_HAS_X86_PATHS)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  list(APPEND OUTFLANK_CPU_PATHS NEON)
  add_compile_definitions(OUTFLANK_HAS_NEON_PATH)
endif()

if(WIN32)
  set(OUTFLANK_OTHER_SYSTEM posix)
else()
  set(OUTFLANK_OTHER_SYSTEM windows)
endif()

# outflank_layer(NAME [PER_CPU source] [EXCEPT folder] [LINKS library...])
#
# Makes the library outflank_NAME of every source below the current folder but main.cpp. The
# PER_CPU source is compiled for each CPU path: see engine/kernels/target.hpp.
function(outflank_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PER_CPU;EXCEPT" "LINKS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources main.cpp ${arg_PER_CPU})
  list(FILTER sources EXCLUDE REGEX "^((.*/)?${OUTFLANK_OTHER_SYSTEM}|${arg_EXCEPT})[/.]")
  add_library(outflank_${name} STATIC ${sources})
  target_link_libraries(outflank_${name} PUBLIC ${arg_LINKS})
  if(NOT arg_PER_CPU)
    return()
  endif()
  foreach(path IN LISTS OUTFLANK_CPU_PATHS)
    set(objects outflank_${name}_${path})
    add_library(${objects} OBJECT ${arg_PER_CPU})
    set_target_properties(${objects} PROPERTIES UNITY_BUILD OFF)
    target_compile_definitions(${objects} PRIVATE OUTFLANK_TARGET_${path})
    # GCC would pack a board's two words into a vector by way of memory, which stalls.
    target_compile_options(${objects} PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize --param=inline-unit-growth=200>)
    target_link_libraries(${objects} PRIVATE ${arg_LINKS})
    target_sources(outflank_${name} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
endfunction()

# outflank_embed(SOURCE FOLDER): the source copies files of the folder in, by base/embed.hpp.
function(outflank_embed source folder)
  file(GLOB files ${folder}/*)
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS OUTFLANK_DEFAULTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/${folder}"
    OBJECT_DEPENDS "${files}")
endfunction()
