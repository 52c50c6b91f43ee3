#include "core/script/link.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr std::string_view kScenario =
    "VERSION 1\nRULESET army\nTITLE Дуэль\nCREATE_MAP 8 8\nSPAWN soldier 1 0 0 team=red\nSPAWN vampire 2 7 7 "
    "team=blue\nWAIT 9\n";

std::string duel_link() { return *write_link({std::string(kScenario), 5, 2}, "https://example.org/play/?lang=ru#old"); }

std::string opened(std::string_view address) {
  const auto link = read_link(address);
  if (!link) return link.error().english();
  return fmt::format("{} at {} on {}", link->scenario, link->tick.value_or(0), link->unit.value_or(0));
}

std::string percent_encoded(std::string_view text) {
  std::string result;
  for (const char c : text) result += std::isalnum(c) != 0 ? std::string(1, c) : fmt::format("%{:02X}", c);
  return result;
}

std::string wrapped(std::string_view text, size_t width, std::string_view line_end) {
  std::string result;
  for (size_t at = 0; at < text.size(); at += width) result.append(text.substr(at, width)).append(line_end);
  return result;
}

TEST_CASE("link: there and back, at every length of the data") {
  for (size_t size = 10; size < 22; ++size) {
    const std::string text(kScenario.substr(0, size));
    const std::string address = *write_link({text});
    CHECK(address.starts_with("#v1.eN"));
    CHECK(address.find_first_of("=+/") == std::string::npos);
    const Link link = *read_link(address);
    CHECK(link.scenario == text);
    CHECK((!link.tick && !link.unit));
  }
  CHECK(duel_link().starts_with("https://example.org/play/?lang=ru#v1.eN"));
  CHECK(duel_link().ends_with("&tick=5&unit=2"));
}

TEST_CASE("link: each of a series opens, whatever it has of their common text") {
  const std::string common = "CREATE_MAP 8 8\nSPAWN soldier 1 0 0 team=red\nSPAWN soldier 2 7 7 team=blue\n";
  for (const LinkSeries& series : {LinkSeries(common), LinkSeries(""), LinkSeries("absent")}) {
    for (const size_t length : {0, 1, 2, 150, 300, 70'000}) {
      const std::string note = "NOTE " + std::string(length, 'x') + '\n';
      for (const std::string& text :
           {fmt::format("VERSION 1\n{}{}", note, common), fmt::format("{}{}VERSION 1\n", common, note)}) {
        const std::string address = series.write({text, 5, 2}, "https://example.org/").value();
        CHECK(address.starts_with("https://example.org/#v1.eN"));
        CHECK(address.size() < 500);
        CHECK((opened(address) == text + " at 5 on 2"));
      }
    }
  }
}

TEST_CASE("link: it can name a moment within a turn, and a blow") {
  const std::string address = *write_link({.scenario = "FINISH", .tick = 3, .after = 12, .blow = 0});
  CHECK(address.ends_with("&tick=3&after=12&blow=0"));
  const Link link = *read_link(percent_encoded(address) + ".");
  CHECK((link.tick == 3 && link.after == 12 && link.blow == 0 && !link.unit));
  CHECK_FALSE(read_link(*write_link({"FINISH"}) + "&after=x"));
}

TEST_CASE("link: it carries an experiment") {
  const std::string address = *write_link({.scenario = "FINISH", .tick = 3, .experiment = "sweep n=1..20 & more"});
  const Link link = *read_link(percent_encoded(address) + ".");
  CHECK(link.experiment == "sweep n=1..20 & more");
  CHECK(link.tick == 3);
  CHECK(opened(address.substr(0, address.size() - 2)).starts_with("this link is cut short"));
  CHECK(!duel_link().contains("experiment"));
}

TEST_CASE("link: it survives chats and mail") {
  const std::string link = duel_link();
  const std::string data = link.substr(0, link.find('&'));
  std::vector<std::string> mangled{link + ".",
                                   "(" + link + ").",
                                   "<" + link + ">",
                                   "  \"" + link + "\",\r\n",
                                   "[https://example.org/#v1.eN…](" + link + ")",
                                   percent_encoded(link),
                                   percent_encoded(percent_encoded(link)),
                                   wrapped(percent_encoded(link), 7, "\n"),
                                   data + "==&amp;unit=2&amp;tick=5&utm_source=mail",
                                   link.substr(link.find('#'))};
  for (const std::string_view line_end : {"\n", "\r\n  ", "\n> ", " ", "%0A", "\u200b"}) {
    for (const size_t width : {1, 20, 72}) {
      if (width > 1 || line_end == "\n") mangled.push_back(wrapped(link, width, line_end));
    }
  }
  for (const std::string& address : mangled) {
    CAPTURE(address);
    CHECK(opened(address) == std::string(kScenario) + " at 5 on 2");
    CHECK(looks_like_link(address));
  }
  CHECK(opened("Try " + data + " and tell me") == std::string(kScenario) + " at 0 on 0");
}

TEST_CASE("link: cut anywhere in its data, it says so") {
  const std::string link = duel_link();
  for (size_t size = link.find('#') + 4; size < link.find('&'); ++size) {
    CHECK(opened(link.substr(0, size)).starts_with("this link is cut short"));
    CHECK(opened(link.substr(0, size) + "…").starts_with("this link is cut short"));
  }
}

TEST_CASE("link: a changed character never gives another battle") {
  const std::string link = duel_link();
  for (size_t at = link.find('#') + 4; at < link.find('&'); ++at) {
    std::string changed = link;
    changed[at] = '*';
    CHECK(opened(changed).starts_with(at + 1 < link.find('&') ? "this link is garbled" : "this link is"));
    changed[at] = link[at] == 'A' ? 'z' : 'A';
    CHECK((opened(changed).starts_with("this link is") || opened(changed) == opened(link)));
  }
  CHECK(opened("#v1.AAAAAAAA").starts_with("this link is garbled"));
  CHECK(opened(*write_link({"FINISH"}) + "&tick=-1").contains("its tick is not a whole number"));
  CHECK(opened(*write_link({"FINISH"}) + "&unit=4294967296").contains("its unit is not a whole number"));
}

TEST_CASE("link: other versions, other addresses and other contents") {
  CHECK(opened("https://example.org/#v3.eNoDAAAAAAE").contains("newer version of Sandtable (format 3)"));
  CHECK(opened("#v10.anything").contains("(format 10)"));
  CHECK(opened("https://example.org/#top").starts_with("this link holds no battle"));
  CHECK(opened(*write_link({"%PDF-1.7"})).starts_with("this link holds no scenario"));
  CHECK(read_link(*write_link({"\ufeffWAIT 1\r\n"}))->scenario == "VERSION 2\nWAIT 1\n");
  CHECK(write_link({std::string(limits::kLinkBytes + 1, '\n')}).error().english().contains("at most 16 MiB"));
}

TEST_CASE("link: a scenario is never taken for one") {
  const std::string link = duel_link();
  for (const std::string& text : {std::string(kScenario), "# from " + link + "\nWAIT 1", "//" + link,
                                  "#" + link + "\nWAIT 1", "NOTE " + link, std::string("#v1.2 of my battle\nWAIT 1"),
                                  std::string("#v1.2\nWAIT 1"), std::string("duel.txt"), std::string()}) {
    CAPTURE(text);
    CHECK(!looks_like_link(text));
  }
}

}  // namespace
}  // namespace sandtable
