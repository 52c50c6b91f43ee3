#pragma once

#include <span>

#include "core/assist/completion.hpp"

namespace sandtable {

// Gathers the candidates for the word being typed: those that begin as it does.
class Offers {
 public:
  Offers(const Battle& battle, Completion& completion);

  [[nodiscard]] bool wants(std::string_view word) const;
  void word(std::string_view word, Text note = {});
  void words(std::span<const std::string_view> words);
  void terms(std::span<const Term> terms, std::string_view suffix = "");
  void stats(bool squad, std::string_view suffix = "");
  // What fits a slot of a Usage, as far as the slot's name alone tells.
  void slot(std::string_view slot);

  // The living units for which fit(index) holds.
  template <typename Fit>
  void units(Fit fit) {
    battle_.for_each_living([&](UnitIndex unit) {
      if (!full() && wants(std::to_string(battle_.units[unit].id)) && fit(unit)) offer_unit(unit);
    });
  }

 private:
  [[nodiscard]] bool full() const { return completion_.candidates.size() >= Completion::kMostCandidates; }
  void offer_unit(UnitIndex unit);
  void engine_term(std::string_view slot);
  void defined_name(std::string_view slot);
  void teams();

  template <typename Item>
  void definitions(const Table<Item>& table, std::initializer_list<DefinitionKind> kinds);
  template <typename Enum>
  void glossary(std::span<const std::string_view> names);

  const Battle& battle_;
  Completion& completion_;
  std::string prefix_;
};

}  // namespace sandtable
