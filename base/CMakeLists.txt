outflank_layer(base EXCEPT host
  LINKS fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog Threads::Threads ZLIB::ZLIB
    FastFloat::fast_float Iconv::Iconv utf8cpp::utf8cpp)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS OUTFLANK_VERSION="${PROJECT_VERSION}")
if(NOT EMSCRIPTEN)
  add_subdirectory(host)
endif()
