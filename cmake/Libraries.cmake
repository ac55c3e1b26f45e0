# The libraries that outflank uses. Normally they are the system's. For a binary that runs anywhere,
# or on another system, OUTFLANK_HEADERS names a folder with their headers and they are compiled in.

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

if(NOT OUTFLANK_HEADERS)
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(spdlog REQUIRED)
  return()
endif()

foreach(library CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${OUTFLANK_HEADERS})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
