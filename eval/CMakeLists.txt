outflank_layer(eval LINKS outflank_engine)
outflank_embed(embedded.cpp defaults)
