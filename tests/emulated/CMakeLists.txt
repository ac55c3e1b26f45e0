# In a cross build: the tests of the kernels, the evaluator and the solver, which start no process.
add_executable(outflank_tests main.cpp
  ../engine/kernels_test.cpp ../eval/evaluate_test.cpp ../eval/guide_test.cpp
  ../search/extremes_test.cpp ../search/solver_test.cpp
  ../support/positions.cpp ../support/reference.cpp)
target_link_libraries(outflank_tests PRIVATE outflank_search)
set_target_properties(outflank_tests PROPERTIES UNITY_BUILD OFF)
target_compile_options(outflank_tests PRIVATE -O0)
set_source_files_properties(../support/reference.cpp PROPERTIES COMPILE_OPTIONS -O2)
