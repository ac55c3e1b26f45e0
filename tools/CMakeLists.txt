outflank_layer(tools PER_CPU train/descent_on_cpu.cpp LINKS outflank_protocol CLI11::CLI11)
include(report/page/page.cmake)

add_executable(outflank main.cpp)
target_link_libraries(outflank PRIVATE outflank_tools)
if(WIN32)
  target_sources(outflank PRIVATE ${PROJECT_SOURCE_DIR}/base/host/windows/outflank.rc)
endif()
