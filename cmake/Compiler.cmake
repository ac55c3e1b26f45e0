# Language level, optimisation, warnings and sanitizers for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # The layers compile side by side.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The layers also go into the shared library, which exports only the C API.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include_directories(${PROJECT_SOURCE_DIR})

# Squares and counts are `int` and index arrays everywhere, so sign conversions are not reported.
# Designated initialisers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # false alarms inside std::string (GCC bug 105329)
endif()
if(OUTFLANK_WERROR)
  add_compile_options(-Werror)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _FILE_OFFSET_BITS=64)
endif()
if(MINGW)
  # GCC cannot align the stack for wide vectors there, and yet assumes that it has (GCC bug 54412).
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
  add_link_options(-static LINKER:--stack,8388608)
endif()

if(EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
  # This libc++ still counts std::stop_token as experimental.
  add_compile_options(-pthread -msimd128 -fwasm-exceptions -fexperimental-library)
  # Sizes have 32 bits there, and the files with larger ones never reach it.
  add_compile_options(-Wno-shorten-64-to-32)
  add_link_options(-fwasm-exceptions)
endif()

if(OUTFLANK_TUNING)
  add_compile_definitions(OUTFLANK_TUNING)
endif()

if(OUTFLANK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(OUTFLANK_SANITIZE)
  add_compile_options(-fsanitize=${OUTFLANK_SANITIZE} -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${OUTFLANK_SANITIZE})
endif()
