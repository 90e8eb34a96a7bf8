#include "game/levels/starter.hpp"

#include "engine/core/utf8.hpp"

namespace lander {
namespace {

constexpr std::string_view starter_text =
    R"(# A Lunar Lander level. Open it with `lander FILE`, keep the window beside your text editor,
# and save: the game shows each change at once, or says what is wrong and where.
#
# x runs right and y runs up, from (0, 0) at the bottom left. Only the terrain and a pad are
# needed. To use a line that starts with "# key =", delete the #.

# name = "First light"        # without it, the level is named after its file
briefing = "The pad is straight below. Brake with short burns, and touch down gently."

[world]
width = 1280
height = 720                  # what the camera frames; the sky above it is open
edges = "wrap"                # or "walls", "solid"
gravity = 20
wind = 0                      # sideways acceleration; positive blows to the right
gust = 0                      # the wind varies by up to this much
camera = "fixed"              # or "follow"
theme = "moon"                # or "mars", "ice", "vector"

# The ground as [x, y] points, from left to right. Two with the same x make a cliff.
# For random ground, put [terrain.generate] in place of this table, and `seed = 1` at the top.
[terrain]
points = [
  [0, 180], [110, 230], [210, 190], [320, 270], [430, 170], [540, 120],
  [740, 120], [830, 170], [930, 240], [1010, 210], [1090, 210], [1180, 250], [1280, 180],
]

# A pad levels the ground under it, so you can move it without touching the terrain.
[[pad]]
left = 540
right = 740

[[pad]]
left = 1010
right = 1090
multiplier = 3                # harder to reach, so it scores more

# A rock is a solid polygon: an overhang, a cave roof or a pillar.
# [[rock]]
# points = [[850, 420], [980, 390], [1040, 450], [920, 490]]

[lander]
position = [640, 520]
velocity = [0, 0]
fuel = 120
thrust = 60                   # about three times gravity suits beginners
burn_rate = 8                 # fuel per second at full throttle
turn_rate = 120               # degrees per second

# A touch on a pad is a landing within all three limits, and otherwise a crash.
[landing]
max_vertical_speed = 40
max_horizontal_speed = 25
max_angle = 15
contact = "support"           # the lander is on a pad where its centre is over it

# Any landing earns bronze. `lander check --prove FILE` shows what the autopilot scores.
[scoring]
silver = 1700
gold = 4500
)";

}  // namespace

std::string starter_level(std::string_view schema_path) {
  // A path may hold bytes that a TOML comment may not.
  const std::string directive =
      schema_path.empty() ? "" : "#:schema " + engine::printable(schema_path) + "\n\n";
  return directive + std::string(starter_text);
}

}  // namespace lander
