#pragma once

// Programs written for release 1.0 include it by this name.
#include "engine/gl/image.hpp"
