if(NOT OUTFLANK_GAME_BASE)
  set(left_out commands/games)
endif()
outflank_layer(tools PER_CPU train/descent_on_cpu.cpp EXCEPT "${left_out}"
  LINKS outflank_protocol CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:outflank_games>)
include(report/page/page.cmake)

add_executable(outflank main.cpp)
target_link_libraries(outflank PRIVATE outflank_tools)
if(WIN32)
  target_sources(outflank PRIVATE ${PROJECT_SOURCE_DIR}/base/host/windows/outflank.rc)
endif()
