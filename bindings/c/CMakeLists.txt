add_library(outflank_api OBJECT outflank.cpp result_view.cpp)
target_link_libraries(outflank_api PUBLIC outflank_player)
target_compile_definitions(outflank_api PRIVATE OUTFLANK_BUILDING_LIBRARY)

if(OUTFLANK_LIBRARY)
  add_library(outflank_library SHARED)
  target_link_libraries(outflank_library PRIVATE outflank_api)
  target_include_directories(outflank_library INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
  set_target_properties(outflank_library PROPERTIES
    OUTPUT_NAME outflank EXPORT_NAME outflank VERSION ${PROJECT_VERSION} SOVERSION 0
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/outflank.h)
  # The standard library's templates would be exported in spite of hidden visibility.
  if(UNIX AND NOT APPLE)
    target_link_options(outflank_library PRIVATE
      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  endif()
endif()
