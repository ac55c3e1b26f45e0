outflank_layer(engine PER_CPU kernels/entry_points.cpp LINKS fmt::fmt Threads::Threads)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS OUTFLANK_VERSION="${PROJECT_VERSION}")
