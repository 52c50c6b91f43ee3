#include "core/script/link.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <new>

#include "core/script/formats.hpp"
#include "core/syntax/reader.hpp"
#include "core/text/decode.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

using namespace std::string_view_literals;

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// The six bits that each character stands for, or -1.
constexpr auto kSextets = [] {
  std::array<int8_t, 256> sextets{};
  sextets.fill(-1);
  for (size_t i = 0; i < kBase64.size(); ++i) sextets[static_cast<unsigned char>(kBase64[i])] = static_cast<int8_t>(i);
  sextets['+'] = sextets['-'];
  sextets['/'] = sextets['_'];
  return sextets;
}();

int sextet(char c) { return kSextets[static_cast<unsigned char>(c)]; }

std::string to_base64(std::string_view bytes) {
  std::string text((4 * bytes.size() + 2) / 3, '\0');
  char* next = text.data();
  uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) *next++ = kBase64[bits >> (count - 6) & 63];
  }
  if (count > 0) *next = kBase64[bits << (6 - count) & 63];
  return text;
}

// Takes as much off the front of `text` as is base64.
std::string take_base64(std::string_view& text) {
  std::string bytes;
  uint32_t bits = 0;
  int count = 0;
  for (; !text.empty() && (sextet(text.front()) >= 0 || text.front() == '='); text.remove_prefix(1)) {
    if (text.front() == '=') continue;  // padding, or a mail's soft line break
    bits = bits << 6 | static_cast<uint32_t>(sextet(text.front()));
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

// With Z_SYNC_FLUSH it has no checksum, and more blocks may follow.
std::string deflated(std::string_view text, int ending = Z_FINISH) {
  constexpr size_t kRoomForAFlush = 16;
  // The best level takes ten times as long, which shows only on a very large scenario.
  const int level = text.size() < 1 << 18 ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION;
  std::string bytes(compressBound(text.size()) + kRoomForAFlush, '\0');
  z_stream stream{};
  if (deflateInit(&stream, level) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  deflate(&stream, ending);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes;
}

// A block of deflate that holds a short text as it is.
void append_stored(std::string& bytes, std::string_view text, bool last) {
  const size_t size = text.size();
  for (const size_t byte : {size_t{last}, size, size >> 8, ~size, ~size >> 8}) bytes += static_cast<char>(byte);
  bytes += text;
}

enum class Fault : uint8_t { kCut, kGarbled, kTooLarge };

// The data carries its own end and checksum, so whatever follows it does no harm.
std::expected<std::string, Fault> inflated(std::string_view bytes) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string text;
  std::array<char, 1 << 14> piece{};
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (stream.total_out > limits::kLinkBytes) return std::unexpected(Fault::kTooLarge);
    text.append(piece.data(), piece.size() - stream.avail_out);
  }
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_STREAM_END) return std::unexpected(status == Z_BUF_ERROR ? Fault::kCut : Fault::kGarbled);
  return text;
}

Text describe(Fault fault) {
  if (fault == Fault::kCut) return say("this link is cut short: copy the whole of it, or ask for it again");
  if (fault == Fault::kGarbled) return say("this link is garbled: some of its characters were changed or lost");
  return say("this link unpacks to more than the limit of {0} MiB", limits::kLinkBytes >> 20);
}

std::string percent_decoded(std::string_view text) {
  std::string result;
  for (const char c : text) {
    result += c;
    // Looking back at the result also undoes an encoding that was applied twice.
    while (result.size() >= 3 && result[result.size() - 3] == '%') {
      const char* end = result.data() + result.size();
      unsigned char byte = 0;
      if (std::from_chars(end - 2, end, byte, 16).ptr != end) break;
      result.replace(result.size() - 3, 3, 1, static_cast<char>(byte));
    }
  }
  return result;
}

// Drops what wrapping, quoting a mail and escaping for Markdown put in.
std::string unwrapped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    if (!U" \t\r\n>\\\u00a0\u00ad\u200b\u2060\ufeff"sv.contains(code)) append_code_point(result, code);
  }
  return result;
}

std::string restored(std::string_view address) { return unwrapped(percent_decoded(unwrapped(address))); }

struct Fragment {
  size_t start = 0;
  std::string_view version;
  std::string_view data;  // and all that follows it
};

// The last "#vN.", since a Markdown link has a shortened copy of itself in front.
std::optional<Fragment> find_fragment(std::string_view address) {
  for (size_t start = address.size(); start != 0 && (start = address.rfind("#v", start - 1)) != kNone;) {
    const std::string_view rest = address.substr(start + 2);
    const size_t dot = rest.find_first_not_of(kDigits);
    if (dot != 0 && dot != kNone && rest[dot] == '.') return Fragment{start, rest.substr(0, dot), rest.substr(dot + 1)};
  }
  return std::nullopt;
}

// All that follows "&NAME=". Unknown names are passed over, since sites add their own.
std::string_view after_key(std::string_view tail, std::string_view name) {
  const std::string key = std::string(name) + '=';
  const size_t at = std::min(tail.find('&' + key), tail.find("&amp;" + key));
  return at == kNone ? "" : tail.substr(tail.find('=', at) + 1);
}

std::expected<std::optional<uint32_t>, Text> position(std::string_view tail, std::string_view name) {
  const std::string_view digits = after_key(tail, name);
  uint32_t value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc{}) return value;
  if (digits.empty()) return std::nullopt;
  return std::unexpected(
      say("this link is garbled: its {0} is not a whole number from 0 to {1}", name, limits::kUnitId));
}

std::expected<std::string, Text> take_text(std::string_view& data) {
  auto bytes = inflated(take_base64(data));
  if (!bytes) {
    const bool interrupted = !data.starts_with('&') && std::ranges::any_of(data, [](char c) { return sextet(c) >= 0; });
    return std::unexpected(describe(bytes.error() == Fault::kCut && interrupted ? Fault::kGarbled : bytes.error()));
  }
  auto text = decode(*std::move(bytes));
  if (!text) return std::unexpected(say("this link holds no scenario: {0}", text.error().message));
  return *std::move(text);
}

std::string address_of(const Link& link, std::string_view base, std::string_view packed) {
  std::string address(base.substr(0, base.find('#')));
  address += "#v" + std::to_string(std::to_underlying(format_of(link.scenario))) + '.' + to_base64(packed);
  if (link.tick) address += "&tick=" + std::to_string(*link.tick);
  if (link.after) address += "&after=" + std::to_string(*link.after);
  if (link.blow) address += "&blow=" + std::to_string(*link.blow);
  if (link.unit) address += "&unit=" + std::to_string(*link.unit);
  if (!link.experiment.empty()) address += "&experiment=" + to_base64(deflated(link.experiment));
  return address;
}

}  // namespace

std::expected<std::string, Text> write_link(const Link& link, std::string_view base) {
  if (std::max(link.scenario.size(), link.experiment.size()) > limits::kLinkBytes) {
    return std::unexpected(
        say("a link holds at most {0} MiB, and this scenario is larger; share it as a file", limits::kLinkBytes >> 20));
  }
  return address_of(link, base, deflated(link.scenario));
}

LinkSeries::LinkSeries(std::string common) : common_(std::move(common)), packed_(deflated(common_, Z_SYNC_FLUSH)) {}

std::expected<std::string, Text> LinkSeries::write(const Link& link, std::string_view base) const {
  constexpr size_t kMostUnpacked = 200;
  constexpr size_t kHeader = 2;
  const std::string_view text = link.scenario;
  const bool fits = std::max(text.size(), link.experiment.size()) <= limits::kLinkBytes;
  const size_t start = fits && text.size() <= common_.size() + kMostUnpacked ? text.find(common_) : kNone;
  if (start == kNone) return write_link(link, base);
  std::string bytes(packed_, 0, kHeader);
  bytes.reserve(packed_.size() + kMostUnpacked);
  append_stored(bytes, text.substr(0, start), false);
  bytes.append(packed_, kHeader);
  append_stored(bytes, text.substr(start + common_.size()), true);
  const uLong sum = adler32(1, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size()));
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(sum >> shift);
  return address_of(link, base, bytes);
}

std::expected<Link, Text> read_link(std::string_view address) {
  const std::string whole = (address.starts_with('v') ? "#" : "") + restored(address);
  const std::optional<Fragment> fragment = find_fragment(whole);
  if (!fragment)
    return std::unexpected(say("this link holds no battle: it has no part that starts with \"#v1.\" or \"#v2.\""));
  if (fragment->version.starts_with('0')) return std::unexpected(describe(Fault::kGarbled));
  const auto format = static_cast<Format>(fragment->version.front() - '0');
  if (fragment->version.size() > 1 || format > kNewestFormat) {
    return std::unexpected(say("this link is from a newer version of Sandtable (format {0}); update to open it",
                               fragment->version.substr(0, kDigits.size())));
  }
  std::string_view rest = fragment->data;
  auto scenario = take_text(rest);
  if (!scenario) return std::unexpected(scenario.error());
  Link link{with_version(*std::move(scenario), format)};
  for (const auto& [name, field] : {std::pair("tick", &link.tick), std::pair("after", &link.after),
                                    std::pair("blow", &link.blow), std::pair("unit", &link.unit)}) {
    const auto number = position(rest, name);
    if (!number) return std::unexpected(number.error());
    *field = *number;
  }
  rest = after_key(rest, "experiment");
  auto experiment = rest.empty() ? "" : take_text(rest);
  if (!experiment) return std::unexpected(experiment.error());
  link.experiment = *std::move(experiment);
  return link;
}

bool contains_link(std::string_view text) { return find_fragment(restored(text)).has_value(); }

bool looks_like_link(std::string_view text) {
  constexpr size_t kLongestAddress = 4096;
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n<>([\"'`"), text.size()));
  text = text.substr(0, kLongestAddress);
  for (const std::string_view scheme : {"http://", "https://", "file://"}) {
    if (same_ascii_word(text.substr(0, scheme.size()), scheme)) return true;
  }
  // A comment may quote a link, or start as one does: "#v1.2 of my battle".
  const std::string word = restored(text.substr(0, text.find_first_of(" \t")));
  const std::optional<Fragment> fragment = find_fragment(word);
  if (!fragment || word.starts_with("//") || (word.starts_with('#') && fragment->start != 0)) return false;
  const bool one_word = !text.substr(0, text.find_last_not_of(kBlanks)).contains(' ');
  const bool zlib_header =
      fragment->data.size() >= 2 && fragment->data[0] == 'e' && "AFJN"sv.contains(fragment->data[1]);
  return zlib_header || (one_word && !text.contains('\t'));
}

}  // namespace sandtable
