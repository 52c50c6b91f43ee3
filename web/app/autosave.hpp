#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

#include "web/platform/storage.hpp"

namespace sandtable::web {

struct App;

// Hands the open battle, with its draft and its design, to the store a moment after each change.
class Autosave {
 public:
  enum class Start : std::uint8_t {
    kAtOnce,      // the user's own text
    kOnChange,    // a link or a saved battle, which can be opened again as it is
    kWhenPlayed,  // one that the page made, which is not worth keeping if it has only been watched
  };

  // For a battle that has just been opened.
  void begin(App& app, Start start, storage::Slot slot = storage::Slot());
  void update(App& app);
  // Saves now. False if there is work that storage would not take.
  bool flush(App& app);
  // The same, even for a link that has not been changed.
  bool keep(App& app);
  // Makes this the battle that the tab comes back to after a reload.
  bool note(const App& app) const;

  [[nodiscard]] bool failing() const { return failing_; }
  [[nodiscard]] std::string id() const { return slot_.id(); }

 private:
  using Revision = std::tuple<uint64_t, uint64_t, std::string>;

  static Revision revision_of(const App& app);
  [[nodiscard]] bool is_untouched(const storage::Contents& now) const;
  void write(App& app, const storage::Contents& now);

  storage::Slot slot_;
  Start start_ = Start::kOnChange;
  std::optional<storage::Contents> opened_;  // until there is cause to save
  Revision flushed_;
  double due_ = 0;
  uint32_t tried_at_ = 0;  // the storage's revision
  bool milestone_ = false;
  bool failing_ = false;
};

storage::Contents contents_of(const App& app);

}  // namespace sandtable::web
