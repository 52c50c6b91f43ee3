#pragma once

#include <vector>

namespace sandtable {

// A container that most battles leave empty. Look-ahead copies a battle thousands of times, and this spares each copy a
// call for each of them.
template <typename Container>
struct Seldom : Container {
  using Container::Container;
  using Container::operator=;
  Seldom() = default;
  Seldom(const Seldom&) = default;
  Seldom(Seldom&&) = default;
  Seldom& operator=(Seldom&&) = default;
  ~Seldom() = default;

  // NOLINTNEXTLINE(*-unhandled-self-assignment): the container handles it
  Seldom& operator=(const Seldom& other) {
    if (!this->empty() || !other.empty()) [[unlikely]]
      Container::operator=(other);
    return *this;
  }
};

template <typename Item>
using SeldomList = Seldom<std::vector<Item>>;

}  // namespace sandtable
