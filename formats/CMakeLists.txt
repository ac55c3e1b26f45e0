outflank_layer(formats LINKS outflank_engine)
