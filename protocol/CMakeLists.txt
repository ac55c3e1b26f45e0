outflank_layer(protocol LINKS outflank_search nlohmann_json::nlohmann_json spdlog::spdlog)
