outflank_layer(host LINKS outflank_base)
