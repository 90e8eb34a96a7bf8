# Each layer uses only those above it.
lander_layer(core USES glm::glm fmt::fmt Threads::Threads)
lander_layer(data USES engine_core tomlplusplus::tomlplusplus PRIVATE nlohmann_json::nlohmann_json)
