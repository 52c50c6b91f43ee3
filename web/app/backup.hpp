#pragma once

#include <string>
#include <string_view>

#include "web/platform/storage.hpp"

// Files in place of browser storage: all battles in one, and the offers made when storage falls short.
namespace sandtable::web {

struct App;

void export_all(App& app);
// No scenario or link starts as an export does.
bool looks_like_export(std::string_view text);
void import_all(App& app, const std::string& file);

// For what was deleted, and now has no room to come back.
void offer_export(const std::string& file);
void report_unsaved(App& app, storage::Result result);
// Once for each visit to the page.
void warn_if_storage_is_short(App& app);
// For a battle that is being closed with work that storage would not take.
void offer_unsaved(const storage::Contents& contents);

}  // namespace sandtable::web
