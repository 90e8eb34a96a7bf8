#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/batch/block.hpp"
#include "game/sim/command.hpp"

namespace lander {

/// Flies one tick of the lanes that the blocks hold, with the widest vectors that the processor has. It
/// checks nothing: each lane must be within its `ticks_in_open_air`.
void step_in_open_air(const Rules& rules, std::span<Block> blocks, std::span<const Command> commands);

/// The instruction sets that the kernel is built for and this processor has, the best first, such as "AVX2".
std::vector<std::string_view> instruction_sets();

/// For tests and benchmarks: the whole process uses that one from now on.
void use_instruction_set(std::string_view name);

}  // namespace lander
