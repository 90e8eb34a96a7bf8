#pragma once

namespace engine {

/// Whether standard error is a terminal, and the user has not set `NO_COLOR`.
bool errors_may_be_coloured();

}  // namespace engine
