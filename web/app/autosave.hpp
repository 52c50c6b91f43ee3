#pragma once

#include <cstdint>
#include <string>

namespace sandtable::web {

struct App;

// Keeps the open battle in a record of its own in browser storage.
class Autosave {
 public:
  enum class Start : std::uint8_t {
    kAtOnce,      // the user's own text
    kOnChange,    // a link or a saved battle, which can be opened again as it is
    kWhenPlayed,  // an example, which is not worth keeping if it has only been watched
  };

  // For a battle that has just been opened. With an `id`, it goes on in that record.
  void begin(const App& app, Start start, std::string id = {});
  void update(App& app);
  // Saves now. False if there is work that storage would not take.
  bool flush(App& app);

  [[nodiscard]] bool failing() const { return failing_; }
  [[nodiscard]] const std::string& id() const { return id_; }

 private:
  std::string id_;
  std::string stored_;  // what the record held when this page last read or wrote it
  std::string opened_;
  Start start_ = Start::kOnChange;
  uint64_t saved_revision_ = 0;
  double due_ = 0;
  bool failing_ = false;
};

}  // namespace sandtable::web
