#pragma once

#include <string>
#include <string_view>

#include "core/public/scenario.hpp"

// The ways in which a battle leaves the page.
namespace sandtable::web {

struct App;

// The open battle, at the moment shown.
Link link_to_moment(const App& app);
// Copies the link, and says so; it warns of one that only this computer can open or that a chat would cut.
void share(App& app, const Link& link);
void share(App& app);
// Shows the link for copying by hand, when the browser has refused the clipboard.
void draw_link_dialog(App& app);

// The battle's title, made safe for a file.
std::string file_name(std::string_view title, std::string_view ending);
std::string file_name(const App& app, std::string_view ending);
// As the Text pane shows it, errors and all.
void save_scenario(const App& app);

}  // namespace sandtable::web
