#pragma once

#include "game/editor/model/geometry.hpp"

// Objects are tied together by the names of events and pads, so these changes keep both ends in step. A `pad`
// counts as `pads_of` does.
namespace lander {

/// `wanted` or, where something fires that, the same with a number.
std::string free_event_name(const Design& design, std::string_view wanted);

/// What answers to the object's event follows the new name, unless something else fires that event too. An
/// event that is needed never gets an empty name.
void rename_source(Design& design, Handle source, std::string_view name);

/// Whether an object can take a link of that kind: `after`, `until` or `starts`.
bool takes_link(const Geometry& geometry, Part kind);

/// Has `target` answer to the event of `source`, which gets a name if need be.
void add_link(Design& design, Handle source, Handle target, Part kind);

/// Takes out the names of the events and pads that `before` had, and that have gone.
void drop_lost_links(Design& design, const Design& before);

/// Gives new names to those of a piece's events that `design` has already, so that a copy works by itself.
void separate_events(Design& piece, const Design& design);

/// `wanted` or, where a pad other than `pad` has it, the same with a number.
std::string free_pad_name(const Design& design, std::size_t pad, std::string_view wanted);

/// The pad's stops and loads follow it. It never gets another pad's name and, while it has any, never none.
void rename_pad(Design& design, std::size_t pad, std::string_view name);

/// Adds a last stop, or gives the last one where that is at this pad. Nothing where the level has all that it
/// may.
std::optional<Handle> add_stop(Design& design, std::size_t pad);

/// `object` is a stop or a load. The pad gets a name, if need be.
void send_to_pad(Design& design, Handle object, std::size_t pad);

/// Removes those that are selected, and those at pads among `going`. Stops at one pad that this brings
/// together become one.
void remove_stops(Design& design, const Selection& going);

}  // namespace lander
