#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/public/scenario.hpp"
#include "web/app/autosave.hpp"

namespace sandtable {
class Loading;
class Session;
class Work;
struct Reply;
}  // namespace sandtable

namespace sandtable::web {

struct Opening {
  Autosave::Start saving = Autosave::Start::kAtOnce;
  std::optional<storage::Slot> slot;  // the record to go on in
  std::string draft;
  std::string design;
  std::optional<Link> link;         // what it holds besides the scenario
  bool in_address = false;          // so the address can stay until the battle changes
  bool visit = false;               // the user's own battle is set aside whole, until come_back()
  bool back = false;                // this is that battle again
  std::function<void()> then;       // once the battle is open
  std::function<void()> otherwise;  // when it is refused, cancelled or too large for the memory
};

// Makes another battle the open one: a small one within the call, and a large one over many frames. The open battle is
// not touched until the other is ready, and then stays in its own autosave. A failure says why.
class Opener {
 public:
  Opener();
  ~Opener();

  // Drops any that was under way.
  void open(App& app, std::string text, Opening how = {});
  // One slice of it.
  void work(App& app);
  void cancel(App& app);
  // A card with Cancel, once it has taken a while.
  void draw(App& app);
  [[nodiscard]] bool running() const { return job_ != nullptr; }

  [[nodiscard]] bool visiting() const { return home_ != nullptr; }
  // The user's own battle, set aside or not.
  [[nodiscard]] const Session& home(const App& app) const;
  // Does nothing unless visiting().
  void come_back(App& app);
  // Whether the battle that is set aside has work that storage would not take.
  [[nodiscard]] bool home_is_unsaved() const;

 private:
  struct Job;
  struct Home;

  void advance(App& app, Work work);
  std::function<void()> drop();
  Reply replace_session(App& app, Loading& loading, bool visit);
  void finish(App& app);

  std::unique_ptr<Job> job_;
  std::unique_ptr<Home> home_;
};

// Says so, for a battle that the memory could not hold while it was being opened.
void report_too_large_to_open(App& app);

}  // namespace sandtable::web
