#pragma once

#include <string>
#include <vector>

#include "core/history/document.hpp"
#include "core/history/undo_stack.hpp"

namespace sandtable::history {

// The turns that controllers have played under WAIT and FINISH lines, in order, for as long as the text lacks them.
class Transcript {
 public:
  struct Turn {
    Moment start;
    Place place;
    bool ends_the_battle = false;
    std::string line;
  };

  // It keeps no more once they are too many for a link.
  void add(Moment start, Place place, const Battle& after, const Deeds& deeds);
  void forget_from(Moment moment);

  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  // Whether the document is a game that was played by hand, and whether it has room for these turns.
  [[nodiscard]] bool belongs_in(const Document& document) const;
  [[nodiscard]] bool fits_in(const Document& document) const;

 private:
  std::vector<Turn> turns_;
  size_t bytes_ = 0;
};

// Writes a transcript into its document as TURN lines. The battle and its moments stay as they were; lines and
// statements move down, and this tells where to.
class Transcription {
 public:
  Transcription(const Transcript& transcript, const Document& document);

  [[nodiscard]] const Amendment& change() const { return change_; }
  [[nodiscard]] Place place_of(const Cursor& cursor) const;
  [[nodiscard]] uint32_t line_of(const Entry& entry) const;

 private:
  struct Written {
    Moment start;
    Place place;  // this and the line as they were
    uint32_t line = 0;
    uint32_t below = 0;  // how far below that line its own one is
    uint32_t shift = 0;  // how far the later lines have moved
  };

  uint32_t expand(std::span<const Transcript::Turn> turns, const Document& document, uint32_t shift, std::string& text);

  Amendment change_;
  std::vector<Written> written_;
};

}  // namespace sandtable::history
