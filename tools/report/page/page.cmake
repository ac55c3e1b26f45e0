# Joins the review page's three files into one string literal, for review_page.cpp to include.
set(page ${CMAKE_CURRENT_LIST_DIR}/review)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page}.html ${page}.css ${page}.js)
file(READ ${page}.html page_markup)
file(READ ${page}.css page_style)
file(READ ${page}.js page_script)
string(CONFIGURE "${page_markup}" page_text @ONLY)
file(CONFIGURE OUTPUT generated/review_page.inc CONTENT "R\"page(@page_text@)page\"\n" @ONLY)
target_include_directories(outflank_tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
