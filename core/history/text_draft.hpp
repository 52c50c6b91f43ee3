#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/history/session.hpp"

namespace sandtable {

// A session's text as somebody is typing it. Typing that the session has not taken is kept here, can be undone a pause
// at a time, and takes in whatever the session's text gains meanwhile, such as a turn that was played.
class TextDraft {
 public:
  // The whole text, after a key.
  void type(const Session& session, std::string text);
  // For a draft that was stored beside the session's text.
  void restore(const Session& session, std::string text);
  // Offers the text to the session, and ends a step of undo.
  void apply(Session& session);
  // Goes back to the session's text, as a step of undo.
  void revert(const Session& session);
  // For a session that has opened another battle.
  void clear();

  // Each is false when the next step is the session's own.
  [[nodiscard]] bool can_undo(const Session& session) const;
  [[nodiscard]] bool can_redo(const Session& session) const;
  bool undo(const Session& session);
  bool redo(const Session& session);

  [[nodiscard]] const std::string& text(const Session& session) const;
  // There is typing that the session does not have.
  [[nodiscard]] bool pending() const;
  // It is pending, and apply() has not seen it as it now stands.
  [[nodiscard]] bool unchecked(const Session& session) const;
  // There have been keys since the last apply().
  [[nodiscard]] bool typing() const { return typing_; }
  // What apply() found in text(), if that still stands.
  [[nodiscard]] std::vector<Diagnostic> diagnostics(const Session& session) const;
  // How many lines the session put before a classic text, which text() does not show while it stands as typed.
  [[nodiscard]] uint32_t hidden_lines(const Session& session) const;
  // Grows whenever the typing changes. text() also changes with the session's text_revision().
  [[nodiscard]] uint64_t revision() const { return revision_; }

 private:
  struct Step {
    std::string text;
    std::string base;  // the session's, when it was typed
  };
  struct Stamp {
    uint64_t draft = 0;
    uint64_t session = 0;

    bool operator==(const Stamp&) const = default;
  };

  [[nodiscard]] Stamp stamp(const Session& session) const { return {revision_, session.text_revision()}; }
  void pass_step(std::vector<Step>& from, std::vector<Step>& to);

  std::vector<Step> steps_;
  std::vector<Step> undone_;
  bool typing_ = false;
  uint64_t revision_ = 0;
  std::vector<Diagnostic> diagnostics_;
  uint32_t hidden_lines_ = 0;
  std::optional<Stamp> checked_;
  mutable std::string shown_;
  mutable std::optional<Stamp> shown_for_;
};

}  // namespace sandtable
