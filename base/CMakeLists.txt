outflank_layer(base EXCEPT host
  LINKS fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog Threads::Threads ZLIB::ZLIB)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS OUTFLANK_VERSION="${PROJECT_VERSION}")
add_subdirectory(host)
