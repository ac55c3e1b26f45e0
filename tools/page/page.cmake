# Bundles web/ for assets.cpp to embed.
find_program(ESBUILD esbuild REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/web)
set(bundles ${CMAKE_CURRENT_BINARY_DIR}/web)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/*)
add_custom_command(OUTPUT ${bundles}/stamp
  COMMAND ${ESBUILD} board.ts report.ts index.html report.html stale.html icon.svg
    --bundle --minify --target=es2022 --loader:.html=copy --loader:.svg=copy --log-level=warning
    --outdir=${bundles}
  COMMAND ${CMAKE_COMMAND} -E touch ${bundles}/stamp
  DEPENDS ${web_sources} WORKING_DIRECTORY ${web} COMMENT "Bundling the pages" VERBATIM)
set_source_files_properties(page/assets.cpp PROPERTIES
  COMPILE_DEFINITIONS OUTFLANK_DEFAULTS_DIR="${bundles}" OBJECT_DEPENDS ${bundles}/stamp)
