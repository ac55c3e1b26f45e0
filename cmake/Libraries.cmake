# The libraries that outflank uses. Normally they are the system's. For a binary that runs anywhere,
# or on another system, OUTFLANK_HEADERS names a folder with their headers and they are compiled in.

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
if(WIN32)
  add_library(Iconv::Iconv INTERFACE IMPORTED) # Windows has converters of its own
else()
  find_package(Iconv REQUIRED)
endif()

add_library(minizip::minizip INTERFACE IMPORTED)
if(OUTFLANK_HEADERS)
  set(static_minizip ${CMAKE_STATIC_LIBRARY_PREFIX}minizip${CMAKE_STATIC_LIBRARY_SUFFIX})
else()
  find_path(MINIZIP_HEADERS minizip/unzip.h REQUIRED)
endif()
find_library(MINIZIP_LIBRARY NAMES ${static_minizip} minizip REQUIRED)
target_include_directories(minizip::minizip INTERFACE ${OUTFLANK_HEADERS} ${MINIZIP_HEADERS})
target_link_libraries(minizip::minizip INTERFACE ${MINIZIP_LIBRARY} ZLIB::ZLIB)

if(NOT OUTFLANK_HEADERS)
  find_package(CLI11 REQUIRED)
  find_package(FastFloat REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(spdlog REQUIRED)
  find_package(utf8cpp REQUIRED)
  if(NOT TARGET utf8cpp::utf8cpp) # its name since version 4
    add_library(utf8cpp::utf8cpp ALIAS utf8cpp)
  endif()
  find_path(FCCP_HEADERS libfccp/csv.h REQUIRED)
  add_library(fccp::fccp INTERFACE IMPORTED)
  target_include_directories(fccp::fccp INTERFACE ${FCCP_HEADERS})
  return()
endif()

foreach(library CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog
    FastFloat::fast_float fccp::fccp utf8cpp::utf8cpp)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${OUTFLANK_HEADERS})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
