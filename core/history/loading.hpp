#pragma once

#include <optional>
#include <string_view>

#include "core/history/document.hpp"
#include "core/history/session.hpp"
#include "core/history/timeline.hpp"

namespace sandtable {

// A text on its way into a session: it is parsed, and its set-up is played, a little at a time and apart from any open
// battle. To give it up, destroy it.
class Loading {
 public:
  explicit Loading(std::string_view text, Overrides overrides = {}, history::Goal goal = {})
      : reader_(text, std::move(overrides)), goal_(goal) {}

  // Tells whether it is ready for Session::load().
  bool advance(Work& work);

 private:
  friend class history::Recorder;

  bool play_setup(Work& work);
  bool gather_errors(Work& work);
  const Script& script() { return reader_.document().script(); }

  history::DocumentReader reader_;
  history::Goal goal_;
  std::optional<history::Timeline> timeline_;
  std::optional<Playback> refused_;  // in place of the timeline, once that has met an error
  std::optional<ErrorSearch> search_;
  Reply reply_;
};

}  // namespace sandtable
