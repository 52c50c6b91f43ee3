// Any bytes as an address, and as the scenario of a link that has to come back whole.
#include "core/script/link.hpp"

#include "core/text/decode.hpp"
#include "tests/fuzz/require.hpp"

using namespace sandtable;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  looks_like_link(bytes);
  if (const auto link = read_link(bytes)) {
    const auto again = write_link(*link);
    require(!again || read_link(*again)->scenario == link->scenario, "a link that is opened and shared stays the same");
  } else {
    require(!link.error().english().empty(), "a refusal says why");
  }

  const auto text = decode(bytes);
  const std::string address = *write_link({bytes, static_cast<Tick>(size), 7, bytes}, "https://example.org/");
  const auto link = read_link(address + ").");
  require(link.has_value() == text.has_value(), "a link opens exactly when its file does");
  if (!text) return 0;
  require(link->scenario.ends_with(*text) && link->experiment == *text && link->tick == size && link->unit == 7,
          "a link holds what was put in it");
  const auto twice = decode(*text);
  require(twice && *twice == *text, "decoding twice changes nothing");
  return 0;
}
