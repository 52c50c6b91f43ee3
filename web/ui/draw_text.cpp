#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "web/platform/probe.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web::draw {
namespace {

constexpr std::string_view kEllipsis = "…";

char32_t take_character(std::string_view& text) {
  unsigned character = 0;
  text.remove_prefix(static_cast<size_t>(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size())));
  return character < ' ' ? U' ' : character;
}

struct Fit {
  std::string_view text;
  float width = 0;
};

// The longest start of `text` that is no wider than `room`.
Fit fit(std::string_view text, Font font, float room) {
  Fit fitted;
  for (std::string_view rest = text; !rest.empty();) {
    const float width = fitted.width + atlas::glyph(font, take_character(rest)).advance;
    if (width > room + 0.5F) break;
    fitted = {.text = text.substr(0, text.size() - rest.size()), .width = width};
  }
  return fitted;
}

// `pen` is at the left of the line's middle.
void paint(ImVec2 pen, std::string_view text, Font font, Color color) {
  ImDrawList& out = list();
  const float density = atlas::density();
  const float baseline = std::round((pen.y + font.baseline()) * density) / density;
  while (!text.empty()) {
    const float x = pen.x * density;
    const int phase = density < 2 ? static_cast<int>((x - std::floor(x)) * atlas::kPhases) % atlas::kPhases : 0;
    const atlas::Sprite& glyph = atlas::glyph(font, take_character(text), phase);
    const ImVec2 origin(std::floor(x) / density, baseline);
    out.PrimReserve(6, 4);
    out.PrimRectUV(origin + glyph.box.Min, origin + glyph.box.Max, glyph.uv.Min, glyph.uv.Max, color);
    pen.x += glyph.advance;
  }
}

bool in_sight(const Rect& rect) {
  return rect.Max.y >= list().GetClipRectMin().y && rect.Min.y <= list().GetClipRectMax().y;
}

float indent(Align align, float spare) {
  if (align == Align::kLeft) return 0;
  return std::round(align == Align::kCentre ? spare / 2 : spare);
}

float line(const Rect& rect, std::string_view text, const Ink& ink) {
  Fit shown = fit(text, ink.font, rect.GetWidth());
  const bool cut = shown.text.size() < text.size();
  const float tail = cut ? text_width(kEllipsis, ink.font) : 0;
  if (tail > rect.GetWidth()) return rect.GetWidth();
  if (cut) shown = fit(text, ink.font, rect.GetWidth() - tail);
  if (in_sight(rect)) {
    const ImVec2 pen(rect.Min.x + indent(ink.align, rect.GetWidth() - shown.width - tail), rect.GetCenter().y);
    paint(pen, shown.text, ink.font, ink.color);
    if (cut) paint(pen + ImVec2(shown.width, 0), kEllipsis, ink.font, ink.color);
  }
  return cut ? rect.GetWidth() : shown.width;
}

void note_phrases(std::span<const Phrase> phrases) {
  std::string whole;
  for (const Phrase& phrase : phrases) whole += phrase.text;
  probe::note_text(whole);
}

struct Piece {
  const Phrase* phrase = nullptr;
  Fit fit;
};

struct Line {
  std::vector<Piece> pieces;
  float width = 0;
};

// As much of `text` as goes on a line with `room` left: whole words, unless one word is longer than a line.
std::string_view next_words(std::string_view text, Font font, float room, bool line_is_empty) {
  const std::string_view words = fit(text, font, room).text;
  if (const size_t end = words.find('\n'); end != std::string_view::npos) return words.substr(0, end);
  if (words.size() == text.size() || text[words.size()] == ' ' || text[words.size()] == '\n') return words;
  if (const size_t space = words.rfind(' '); space != std::string_view::npos) return words.substr(0, space);
  if (!line_is_empty) return {};
  if (!words.empty()) return words;
  std::string_view rest = text;
  take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::vector<Line> wrap(std::span<const Phrase> phrases, float width) {
  constexpr size_t kMostLines = 200;
  std::vector<Line> lines(1);
  for (const Phrase& phrase : phrases) {
    for (std::string_view rest = phrase.text; !rest.empty() && lines.size() < kMostLines;) {
      Line& last = lines.back();
      const std::string_view words = next_words(rest, phrase.font, width - last.width, last.pieces.empty());
      last.pieces.push_back({.phrase = &phrase, .fit = fit(words, phrase.font, FLT_MAX)});
      last.width += last.pieces.back().fit.width;
      rest.remove_prefix(words.size());
      if (rest.empty()) break;
      if (rest.front() == ' ' || rest.front() == '\n') rest.remove_prefix(1);
      lines.emplace_back();
    }
  }
  return lines;
}

void underline(const Phrase& phrase, ImVec2 pen, float width) {
  const float y = std::round(pen.y + phrase.font.baseline()) + 2;
  if (phrase.underlined) fill({pen.x, y, pen.x + width, y + 1.5F}, phrase.color);
}

float line_height(std::span<const Phrase> phrases) { return phrases.empty() ? 0 : phrases.front().font.line_height(); }

}  // namespace

float text_width(std::string_view text, Font font) {
  constexpr float kWiderThanAnyScreen = 10000;
  return std::ceil(fit(text, font, kWiderThanAnyScreen).width);
}

float text(const Rect& rect, std::string_view text, const Ink& ink) {
  if (in_sight(rect)) probe::note_text(text);
  return line(rect, text, ink);
}

float text_at(ImVec2 anchor, std::string_view words, const Ink& ink) {
  const float width = text_width(words, ink.font);
  const float left = anchor.x - indent(ink.align, width);
  const float half = ink.font.line_height() / 2;
  return text({left, anchor.y - half, left + width, anchor.y + half}, words, ink);
}

void cut_text(Rect& rest, std::string_view words, const Ink& ink, float gap) {
  const float width = std::ceil(text(rest, words, ink));
  (ink.align == Align::kRight ? cut_right : cut_left)(rest, width, gap);
}

void phrases(Rect rect, std::span<const Phrase> phrases) {
  if (!in_sight(rect)) return;
  note_phrases(phrases);
  for (const Phrase& phrase : phrases) {
    const float width = line(rect, phrase.text, {.font = phrase.font, .color = phrase.color});
    underline(phrase, {rect.Min.x, rect.GetCenter().y}, width);
    cut_left(rect, width);
  }
}

float paragraph(const Rect& rect, std::span<const Phrase> phrases, Align align) {
  const float pitch = line_height(phrases);
  float top = rect.Min.y;
  for (const Line& row : wrap(phrases, rect.GetWidth())) {
    ImVec2 pen(rect.Min.x + indent(align, rect.GetWidth() - row.width), top + (pitch / 2));
    top += pitch;
    if (!in_sight({pen.x, top - pitch, pen.x, top})) continue;
    for (const auto& [phrase, words] : row.pieces) {
      paint(pen, words.text, phrase->font, phrase->color);
      underline(*phrase, pen, words.width);
      pen.x += words.width;
    }
  }
  if (in_sight({rect.Min, {rect.Max.x, top}})) note_phrases(phrases);
  return top - rect.Min.y;
}

float paragraph(const Rect& rect, std::string_view text, const Ink& ink) {
  return paragraph(rect, std::array{Phrase{.text = std::string(text), .font = ink.font, .color = ink.color}},
                   ink.align);
}

float paragraph_height(float width, std::span<const Phrase> phrases) {
  return static_cast<float>(wrap(phrases, width).size()) * line_height(phrases);
}

float paragraph_height(float width, std::string_view text, Font font) {
  return paragraph_height(width, std::array{Phrase{.text = std::string(text), .font = font}});
}

}  // namespace sandtable::web::draw
