outflank_layer(protocol EXCEPT api LINKS outflank_search nlohmann_json::nlohmann_json spdlog::spdlog)

add_library(outflank_api OBJECT api/outflank.cpp api/result_view.cpp)
target_link_libraries(outflank_api PUBLIC outflank_protocol)
target_compile_definitions(outflank_api PRIVATE OUTFLANK_BUILDING_LIBRARY)

if(OUTFLANK_LIBRARY)
  add_library(outflank_library SHARED)
  target_link_libraries(outflank_library PRIVATE outflank_api)
  target_include_directories(outflank_library INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api> $<INSTALL_INTERFACE:include>)
  set_target_properties(outflank_library PROPERTIES
    OUTPUT_NAME outflank EXPORT_NAME outflank VERSION ${PROJECT_VERSION} SOVERSION 0
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/api/outflank.h)
  # The standard library's templates would be exported in spite of hidden visibility.
  if(UNIX AND NOT APPLE)
    target_link_options(outflank_library PRIVATE
      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map)
  endif()
endif()
