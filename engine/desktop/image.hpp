#pragma once

#include "engine/gl/image.hpp"
