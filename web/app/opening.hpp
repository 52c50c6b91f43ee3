#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/public/text.hpp"
#include "web/app/opener.hpp"

// Where the battles that Opener opens come from.
namespace sandtable::web {

inline constexpr size_t kLargestFile = size_t{32} << 20U;

// By file name. The page opens on the first.
std::vector<Asset> example_assets();

// A link that continues a saved game replays the new moves.
void open_link(App& app, std::string_view address, Opening how = {});
// A file's bytes or pasted text, holding a scenario, a link or an export of battles.
void open_bytes(App& app, std::string bytes, Opening how = {});
// As the record stands now, with its draft and its design.
void open_saved(App& app, const std::string& id, std::function<void()> otherwise = {});
void restore_version(App& app, const std::string& id, const storage::Version& version);
// The link in the address, or else what this tab had open, or else the battle last saved, or else the first example.
void open_first_battle(App& app);

}  // namespace sandtable::web
