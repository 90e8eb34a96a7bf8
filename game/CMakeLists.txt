# Each layer uses only those above it.
lander_layer(sim USES engine_core)
lander_layer(levels USES game_sim engine_data)
lander_layer(pilots USES game_sim)
lander_layer(editor USES game_levels)
lander_layer(sound USES engine_audio)

file(GLOB level_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.toml)
lander_embed(game_levels lander::embedded_levels ${level_files})
