# Each layer uses only those above it.
lander_layer(core USES glm::glm fmt::fmt Threads::Threads)
lander_layer(data USES engine_core tomlplusplus::tomlplusplus PRIVATE nlohmann_json::nlohmann_json)
lander_layer(audio USES engine_core)
lander_layer(speaker USES engine_audio PRIVATE OpenAL::OpenAL ${CMAKE_DL_LIBS})
