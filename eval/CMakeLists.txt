outflank_layer(eval LINKS outflank_engine ZLIB::ZLIB)

set(defaults ${CMAKE_CURRENT_SOURCE_DIR}/defaults)
file(GLOB default_files ${defaults}/*)
set_source_files_properties(embedded.cpp PROPERTIES
  COMPILE_DEFINITIONS OUTFLANK_DEFAULTS_DIR="${defaults}"
  OBJECT_DEPENDS "${default_files}")
