outflank_layer(player EXCEPT games LINKS outflank_formats outflank_search)
outflank_embed(book/embedded.cpp book/defaults)

# Apart, so that what has no use for it does without SQLite.
if(OUTFLANK_GAME_BASE)
  add_subdirectory(games)
endif()
