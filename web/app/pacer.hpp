#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sandtable::web {

struct App;
class Slice;

// Plays ticks at the chosen speed, gives the session a few milliseconds of each frame, and passes on what happened.
class Pacer {
 public:
  // The last is as fast as the machine goes.
  static constexpr std::array kSpeeds{0.5, 1.0, 2.0, 4.0, 16.0, 1e6};

  // Until the battle ends or a human is to move.
  void play(App& app);
  // The same, as fast as the machine goes.
  void hurry(App& app);
  // Plays the recorded moves that are still ahead, then says whose turn it is.
  void replay(App& app);
  void pause() { mode_ = Mode::kPaused; }
  [[nodiscard]] bool playing() const { return mode_ != Mode::kPaused; }

  void update(App& app);
  // One slice of work, outside the frame's own.
  void work(App& app);
  // The milliseconds until update() is wanted whether or not there is a frame, or -1 if it can wait for one.
  [[nodiscard]] double due_in(const App& app) const;
  // Work has gone on for long enough to show its progress and offer Cancel.
  [[nodiscard]] bool is_slow() const;

  size_t speed = 1;  // in kSpeeds

 private:
  enum class Mode : std::uint8_t { kPaused, kPlaying, kHurrying, kReplaying };

  [[nodiscard]] double pace() const { return mode_ == Mode::kHurrying ? kSpeeds.back() : kSpeeds.at(speed); }
  [[nodiscard]] bool hurried() const { return pace() > 4; }
  void advance(App& app, const Slice& slice);
  bool start_tick(App& app);
  void pass_on_news(App& app) const;

  Mode mode_ = Mode::kPaused;
  double next_tick_ = 0;   // in milliseconds, as are the others
  double busy_since_ = 0;  // 0 while it is not
};

}  // namespace sandtable::web
