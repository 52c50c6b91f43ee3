#pragma once

#include "core/catalog/formula_reader.hpp"
#include "core/script/verbs.hpp"

// The arguments that several commands take.
namespace sandtable {

inline UnitId read_id(Reader& reader, std::string_view what = "id") {
  return static_cast<UnitId>(read_number(reader, what, 0, limits::kUnitId));
}

// A cell off the map is for the rules to refuse, so any number will do here.
inline int32_t read_coordinate(Reader& reader, std::string_view what) {
  return static_cast<int32_t>(read_number(reader, what, -limits::kTypedNumber, limits::kTypedNumber));
}

inline Point read_point(Reader& reader) { return {read_coordinate(reader, "x"), read_coordinate(reader, "y")}; }

Point read_bounded_point(Reader& reader, std::string_view x, std::string_view y, int least);
// Two opposite corners, in either order.
Region read_region(Reader& reader);
Direction read_direction(Reader& reader);
Controller read_controller(Reader& reader);
Boxed<std::string> read_team(Reader& reader);

// The key=value pairs, to the end of the line.
enum class SettingsOf : uint8_t { kSpawn, kSet, kExpect };
Boxed<Settings> read_settings(Reader& reader, const Scope& scope, SettingsOf purpose);

}  // namespace sandtable
