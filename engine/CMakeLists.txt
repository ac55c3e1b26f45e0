outflank_layer(engine PER_CPU kernels/entry_points.cpp LINKS outflank_base)
