# A package is to need no library but zlib.
if(OUTFLANK_HEADERS)
  set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
endif()
find_package(SQLite3 3.35 REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

outflank_layer(games LINKS outflank_player SQLite::SQLite3 ${UTF8PROC_LIBRARY} ${CMAKE_DL_LIBS})
target_compile_definitions(outflank_games PUBLIC OUTFLANK_GAME_BASE)
target_compile_options(outflank_games PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Checked>:-O0>)
