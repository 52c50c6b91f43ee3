#include "core/text/accents.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

// Unicode's canonical pairs, for small Latin, Greek and Cyrillic letters.
struct Accent {
  char32_t mark;
  std::u32string_view bare;
  std::u32string_view accented;
};

constexpr std::array<Accent, 25> kAccents{{
    {0x300, U"aeiouünеиēōwâăêôơưy", U"àèìòùǜǹѐѝḕṑẁầằềồờừỳ"},
    {0x301, U"aeiouyclnrszügåæøϊαεηιϋουωгкçēïkmõōpũwâăêôơư", U"áéíóúýćĺńŕśźǘǵǻǽǿΐάέήίΰόύώѓќḉḗḯḱḿṍṓṕṹẃấắếốớứ"},
    {0x302, U"aeioucghjswyzạẹọ", U"âêîôûĉĝĥĵŝŵŷẑậệộ"},
    {0x303, U"anoiuvâăeêôơưy", U"ãñõĩũṽẫẵẽễỗỡữỹ"},
    {0x304, U"aeiouüäȧæǫöõȯyиуgḷṛ", U"āēīōūǖǟǡǣǭȫȭȱȳӣӯḡḹṝ"},
    {0x306, U"aegiouиужаеȩạ", U"ăĕğĭŏŭйўӂӑӗḝặ"},
    {0x307, U"cegzaobdfhmnprsśšṣtwxyſ", U"ċėġżȧȯḃḋḟḣṁṅṗṙṡṥṧṩṫẇẋẏẛ"},
    {0x308, U"aeiouyιυеіаәжзиоөэучыhõūwxt", U"äëïöüÿϊϋёїӓӛӝӟӥӧӫӭӱӵӹḧṏṻẅẍẗ"},
    {0x309, U"aâăeêioôơuưy", U"ảẩẳẻểỉỏổởủửỷ"},
    {0x30a, U"auwy", U"åůẘẙ"},
    {0x30b, U"ouу", U"őűӳ"},
    {0x30c, U"cdelnrstzaiouügkʒjh", U"čďěľňřšťžǎǐǒǔǚǧǩǯǰȟ"},
    {0x30f, U"aeioruѵ", U"ȁȅȉȍȑȕѷ"},
    {0x311, U"aeioru", U"ȃȇȋȏȓȗ"},
    {0x31b, U"ou", U"ơư"},
    {0x323, U"bdhklmnrstvwzaeioơuưy", U"ḅḍḥḳḷṃṇṛṣṭṿẉẓạẹịọợụựỵ"},
    {0x324, U"u", U"ṳ"},
    {0x325, U"a", U"ḁ"},
    {0x326, U"st", U"șț"},
    {0x327, U"cgklnrstedh", U"çģķļņŗşţȩḑḩ"},
    {0x328, U"aeiuo", U"ąęįųǫ"},
    {0x32d, U"delntu", U"ḓḙḽṋṱṷ"},
    {0x32e, U"h", U"ḫ"},
    {0x330, U"eiu", U"ḛḭṵ"},
    {0x331, U"bdklnrtzh", U"ḇḏḵḻṉṟṯẕẖ"},
}};

}  // namespace

std::string with_accents_joined(std::string_view name) {
  const std::span<const Accent> accents = kAccents;
  std::u32string letters;
  for (const char32_t code : code_points(name)) {
    const auto accent = std::ranges::find(accents, code, &Accent::mark);
    const bool joins = accent != accents.end() && !letters.empty() && accent->bare.contains(letters.back());
    if (joins) letters.back() = accent->accented[accent->bare.find(letters.back())];
    if (!joins) letters += code;
  }
  std::string joined;
  for (const char32_t letter : letters) append_code_point(joined, letter);
  return joined;
}

}  // namespace sandtable
