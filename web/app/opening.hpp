#pragma once

#include <string>
#include <string_view>

#include "core/script/link.hpp"
#include "web/app/autosave.hpp"

// The ways in which another battle comes to be the open one. When one fails it says why, and the open battle stays.
namespace sandtable::web {

inline constexpr size_t kLargestFile = size_t{32} << 20U;

struct Opening {
  Autosave::Start saving = Autosave::Start::kAtOnce;
  std::string saved_id;
  const Link* link = nullptr;
};

// The battle that was open stays in its own autosave.
bool open_scenario(App& app, std::string_view text, const Opening& how = {});
// A link that continues a saved game replays the new moves.
bool open_link(App& app, std::string_view address);
// A file's bytes or pasted text, holding a scenario or a link.
bool open_bytes(App& app, std::string bytes, Autosave::Start saving = Autosave::Start::kAtOnce);
// The link in the address, or else the battle last saved, or else the first example.
void open_first_battle(App& app);

}  // namespace sandtable::web
