#pragma once

#include <functional>
#include <vector>

#include "core/script/log.hpp"

namespace sandtable {

// A log that leaves most of its formatting for later, and so for another thread. Common events are kept as
// numbers. The battle's catalog must outlive the pieces.
class PackedLog final : public EventSink {
 public:
  struct Piece {
    std::vector<Step> entries;
    size_t used = 0;
  };
  // It is given a full piece, and leaves in its place one that may be written over.
  using Output = std::function<void(Piece&)>;

  PackedLog(LogFormat format, Output output);
  PackedLog(const PackedLog&) = delete;
  PackedLog& operator=(const PackedLog&) = delete;
  ~PackedLog() override = default;

  void on_event(const Battle& battle, const Event& event) override;
  void on_step(const Battle& battle, Tick tick, UnitIndex unit, Cell from, Cell to) override;
  void flush();

  // Each piece stands alone.
  static void unpack(const Piece& piece, LogWriter& writer);

 private:
  void make_room(Tick tick);
  void add_text(std::string_view lines);

  Output output_;
  Piece piece_;
  LogWriter rare_;
};

}  // namespace sandtable
