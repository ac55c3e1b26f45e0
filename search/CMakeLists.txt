outflank_layer(search PER_CPU tree_search_on_cpu.cpp LINKS outflank_eval)
