#pragma once

#include "core/rules/play.hpp"
#include "core/script/verbs.hpp"
#include "core/words/objections.hpp"

namespace sandtable {

// PAINT, ROW and PATCHES.

command::Paint read_paint(Reader& reader, const Scope& scope);
command::Row read_row(Reader& reader, const Scope& scope);
command::Patches read_patches(Reader& reader, const Scope& scope);

Refusal check(const Battle& battle, const command::Paint& paint);
Refusal check(const Battle& battle, const command::Row& row);
Refusal check(const Battle& battle, const command::Patches& patches);

void perform(Play& play, const command::Paint& paint);
void perform(Play& play, const command::Row& row);
void perform(Play& play, const command::Patches& patches);

}  // namespace sandtable
