#pragma once

#include <string>
#include <vector>

#include "web/platform/storage.hpp"

namespace sandtable::web {

struct App;

namespace gallery {

// The earlier texts of one saved battle.
class Versions {
 public:
  Versions(std::string id, std::string name);

  // The row above the list. False once the user has gone back, or there are none left.
  bool draw_heading();
  void draw(App& app);

 private:
  void draw_row(App& app, const storage::Version& version, const std::string& id);

  std::string id_;
  std::string name_;
  uint32_t revision_;
  std::vector<storage::Version> all_;
  bool shows_all_ = false;
};

// Says that something is deleted, and offers to take that back.
void tell_of_deletion(const std::string& message, const storage::Undo& undo);

}  // namespace gallery
}  // namespace sandtable::web
