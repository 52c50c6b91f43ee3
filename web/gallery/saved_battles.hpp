#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/gallery/summary.hpp"
#include "web/gallery/versions.hpp"
#include "web/platform/storage.hpp"

namespace sandtable::web::gallery {

// Your battles. It follows the storage, whichever tab writes to it.
class SavedBattles {
 public:
  // Returns the versions of a battle, when the user asks for them.
  std::optional<Versions> draw(App& app, const Filter& filter);
  // For a dialog that has closed.
  void forget() { *this = {}; }

 private:
  struct Item {
    storage::SavedBattle saved;
    bool read = false;
    std::optional<Summary> summary;

    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string words() const;
  };

  void follow_storage();
  void draw_backup(App& app) const;
  void draw_unreadable() const;
  // Tells whether its versions are asked for.
  static bool draw_footer(const Item& item, const std::string& id, Rect rest);

  std::optional<uint32_t> revision_;
  std::vector<Item> items_;
  std::vector<std::string> unreadable_;
  bool lasting_ = false;
  bool short_ = false;
};

}  // namespace sandtable::web::gallery
