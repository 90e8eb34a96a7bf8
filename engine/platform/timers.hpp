#pragma once

namespace engine {

/// From now on a sleep ends within about a millisecond of its time. On Windows it could take a whole frame
/// more.
void sharpen_timers();

}  // namespace engine
