if(NOT EMSCRIPTEN)
  # Never built, but linted.
  add_library(outflank_module OBJECT EXCLUDE_FROM_ALL module_service.cpp package_requests.cpp)
  target_link_libraries(outflank_module PUBLIC outflank_player)
  return()
endif()

# The engine as WebAssembly, linked with threads and without from the same objects: an atomic
# instruction is valid on memory that is not shared.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/protocol/board/*.cpp)
add_library(outflank_module OBJECT ${sources} ../workload.cpp)
target_link_libraries(outflank_module PUBLIC outflank_player)

foreach(layer base formats player module)
  target_compile_options(outflank_${layer} PRIVATE -Os)
endforeach()

foreach(module single threads)
  add_executable(${module})
  target_link_libraries(${module} PRIVATE outflank_module)
  target_link_options(${module} PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker,node
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,writeArrayToMemory
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0 -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=1MB)
endforeach()
# A worker that is searching cannot start others, so the helpers' are there from the start.
target_link_options(threads PRIVATE -pthread -sPTHREAD_POOL_SIZE=Module.helpers
  -sPTHREAD_POOL_SIZE_STRICT=2 -Wno-pthreads-mem-growth)
