#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "web/ui/theme.hpp"

namespace sandtable::web {

// One instance, laid out as the shader reads it.
struct Token {
  ImVec2 centre;
  float radius = 0;
  Color bright = 0;        // its alpha is the whole token's
  Color fill = 0;          // its alpha is the icon's
  std::uint8_t shape = 0;  // a Shape, and kAloft
  std::uint8_t icon = 0;
  std::uint8_t health = kNoBar;
  std::uint8_t mana = kNoBar;

  static constexpr std::uint8_t kAloft = 4;
  // A bar is full at kFullBar.
  static constexpr std::uint8_t kFullBar = 254;
  static constexpr std::uint8_t kNoBar = 255;
};

// Draws any number of units in one call, as instanced tokens.
class TokenLayer {
 public:
  // Tokens smaller than this are dots.
  static constexpr float kSmallestRadius = 5;

  TokenLayer();
  ~TokenLayer();
  TokenLayer(const TokenLayer&) = delete;
  TokenLayer& operator=(const TokenLayer&) = delete;

  [[nodiscard]] std::uint8_t icon_index(std::string_view name) const;

  // Fill this and call `submit` once a frame; the tokens take their place among what the panel paints.
  std::vector<Token>& tokens() { return tokens_; }
  void submit();

 private:
  void create_icon_sheet();
  void render() const;

  std::vector<std::string> icon_names_;
  std::vector<Token> tokens_;
  unsigned program_ = 0;
  unsigned buffer_ = 0;
  unsigned vertex_array_ = 0;
  unsigned icon_sheet_ = 0;
};

}  // namespace sandtable::web
