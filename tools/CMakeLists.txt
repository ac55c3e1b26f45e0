if(NOT OUTFLANK_GAME_BASE)
  set(left_out "board|commands/board|commands/games")
endif()
outflank_layer(tools PER_CPU train/descent_on_cpu.cpp EXCEPT "${left_out}"
  LINKS outflank_protocol CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:outflank_games>)
include(page/page.cmake)
if(OUTFLANK_GAME_BASE)
  # Only a little of libevent is used, and every command would pay for loading it.
  foreach(part extra pthreads core)
    find_library(EVENT_${part} NAMES libevent_${part}.a event_${part} REQUIRED)
    target_link_libraries(outflank_tools PRIVATE ${EVENT_${part}})
  endforeach()
endif()

add_executable(outflank main.cpp)
target_link_libraries(outflank PRIVATE outflank_tools)
if(WIN32)
  target_sources(outflank PRIVATE ${PROJECT_SOURCE_DIR}/base/host/windows/outflank.rc)
endif()
