#pragma once

// A battle, its catalog, and what the rules say of it.

#include "core/ai/autoplay.hpp"
#include "core/catalog/catalog.hpp"
#include "core/catalog/compile.hpp"
#include "core/catalog/laboratory.hpp"
#include "core/model/basics.hpp"
#include "core/model/battle.hpp"
#include "core/model/event.hpp"
#include "core/model/geometry.hpp"
#include "core/rules/actions.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/play.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/traits.hpp"
#include "core/rules/turns.hpp"
#include "core/space/reach.hpp"
#include "core/space/region.hpp"
