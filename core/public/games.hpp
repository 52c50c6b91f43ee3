#pragma once

// Battles that are set for a player: the campaign and Quick battle.

#include "core/games/campaign.hpp"
#include "core/games/market.hpp"
#include "core/games/quick_battle.hpp"
