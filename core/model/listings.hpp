#pragma once

#include <memory>
#include <vector>

#include "core/model/basics.hpp"

namespace sandtable {

// The lists that the rules have drawn up of a large battle's units, and the units that have changed since in anything
// but their place. A copy starts with none.
class Listings {
 public:
  struct Lists {
    virtual ~Lists() = default;
  };

  Listings() = default;
  Listings(const Listings& /*other*/) {}
  Listings& operator=(const Listings& other) {
    if (this != &other) lists_.reset();
    return *this;
  }
  Listings(Listings&&) = default;
  Listings& operator=(Listings&&) = default;
  ~Listings() = default;

  void note(UnitIndex unit) {
    if (lists_) [[unlikely]]
      add(unit);
  }

  // Null until start(), and again after so many changes, so that lists that nobody reads any more cost nothing.
  [[nodiscard]] Lists* lists() const { return lists_.get(); }
  void start(std::unique_ptr<Lists> lists, size_t changes) {
    lists_ = std::move(lists);
    changed_.clear();
    most_changes_ = changes;
  }
  [[nodiscard]] const std::vector<UnitIndex>& changed() const { return changed_; }

 private:
  [[gnu::noinline]] void add(UnitIndex unit) {
    changed_.push_back(unit);
    if (changed_.size() > most_changes_) lists_.reset();
  }

  std::unique_ptr<Lists> lists_;
  std::vector<UnitIndex> changed_;
  size_t most_changes_ = 0;
};

}  // namespace sandtable
