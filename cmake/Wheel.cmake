# Gets the libraries for a build by pip, whose user may have a compiler and no more.

foreach(header CLI/CLI.hpp event2/http.h fast_float/fast_float.h fmt/core.h libfccp/csv.h
    minizip/unzip.h nlohmann/json.hpp spdlog/spdlog.h sqlite3.h utf8.h utf8proc.h zlib.h)
  unset(folder)
  find_path(folder ${header} PATH_SUFFIXES utf8cpp NO_CACHE)
  if(NOT folder)
    list(APPEND missing ${header})
  endif()
endforeach()
find_program(bundler esbuild NO_CACHE)
if(NOT bundler)
  list(APPEND missing esbuild)
endif()

if(missing OR OUTFLANK_UNPACK_LIBRARIES)
  set(unpacked ${PROJECT_BINARY_DIR}/libraries)
  execute_process(COMMAND bash ${PROJECT_SOURCE_DIR}/tools/unpack-libraries ${unpacked}
    RESULT_VARIABLE failed)
  if(failed)
    list(JOIN missing " " missing)
    message(FATAL_ERROR
      "outflank needs CLI11, esbuild, fast_float, fmt, fast-cpp-csv-parser, libevent, minizip, "
      "nlohmann-json, spdlog, SQLite, utfcpp, utf8proc and zlib, and could not download them as Debian's packages. "
      "Install them with their headers, and name their folder in CMAKE_PREFIX_PATH if it is an unusual one.\n"
      "Not found: ${missing}")
  endif()
  set(OUTFLANK_HEADERS ${unpacked}/usr/include)
  list(PREPEND CMAKE_PREFIX_PATH ${unpacked}/usr)
endif()
