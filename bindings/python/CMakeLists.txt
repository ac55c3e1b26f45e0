find_package(Python 3.11 REQUIRED
  COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# The linter goes by the list of compile commands, so nanobind's own sources stay out of it.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
set_target_properties(_core PROPERTIES EXPORT_COMPILE_COMMANDS ON)
target_compile_options(_core PRIVATE $<$<CONFIG:Release>:-O2>)
get_target_property(nanobind_library _core LINK_LIBRARIES)
target_compile_options(${nanobind_library} PRIVATE -w)

# The weights and books, once for both the module and the program. It comes first in their links,
# which leaves the layers' own copies out.
set(weights ${PROJECT_SOURCE_DIR}/eval/embedded.cpp)
set(books ${PROJECT_SOURCE_DIR}/player/book/embedded.cpp)
add_library(outflank_defaults SHARED ${weights} ${books})
set_target_properties(outflank_defaults PROPERTIES CXX_VISIBILITY_PRESET default)
outflank_embed(${weights} ../../eval/defaults)
outflank_embed(${books} ../../player/book/defaults)

add_executable(outflank_program ${PROJECT_SOURCE_DIR}/tools/main.cpp)
target_link_libraries(outflank_program PRIVATE outflank_defaults outflank_tools)
target_link_libraries(_core PRIVATE outflank_defaults outflank_player)
if(APPLE)
  set(beside @loader_path)
else()
  set(beside $ORIGIN)
  target_link_options(outflank_defaults INTERFACE LINKER:--no-as-needed)
endif()
set_target_properties(_core outflank_program PROPERTIES INSTALL_RPATH ${beside})
set_target_properties(outflank_program PROPERTIES
  OUTPUT_NAME outflank RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

nanobind_add_stub(outflank_stub MODULE _core OUTPUT _core.pyi
  PYTHON_PATH $<TARGET_FILE_DIR:_core> DEPENDS _core)
add_custom_target(outflank_python DEPENDS outflank_stub outflank_program)

install(TARGETS _core outflank_defaults outflank_program DESTINATION outflank
  COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION outflank
  COMPONENT python EXCLUDE_FROM_ALL)
if(OUTFLANK_HEADERS)
  install(DIRECTORY ${OUTFLANK_HEADERS}/licences DESTINATION outflank
    COMPONENT python EXCLUDE_FROM_ALL OPTIONAL)
endif()
