outflank_layer(player LINKS outflank_formats outflank_search)
outflank_embed(book/embedded.cpp book/defaults)
