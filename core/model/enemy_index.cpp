#include "core/model/enemy_index.hpp"

#include <bit>

namespace sandtable {
namespace {

// Puts a zero between each two bits.
uint32_t spread_bits(uint32_t value) {
  value = (value | value << 8) & 0x00ff00ff;
  value = (value | value << 4) & 0x0f0f0f0f;
  value = (value | value << 2) & 0x33333333;
  return (value | value << 1) & 0x55555555;
}

}  // namespace

bool EnemyIndex::Node::add(Edges unit, TeamIndex team) {
  const Edges leads = unit < least;
  const Edges follows = ~owned_by(team) & (unit < runner_up);
  if (std::bit_cast<uint64_t>(leads | follows) == 0) return false;
  runner_up = either(follows, either(leads, least, unit), runner_up);
  least = either(leads, unit, least);
  const auto taken = __builtin_convertvector(leads, Owners);
  teams = (taken & team) | (~taken & teams);
  return true;
}

void EnemyIndex::reset(const Board& board, size_t changes) {
  uint32_t first_leaf = 0;
  for (int side = kLeafSide; side < std::max(board.width(), board.height()); side *= 2) first_leaf = 4 * first_leaf + 1;
  if (nodes_.empty() || first_leaf != first_leaf_) {
    first_leaf_ = first_leaf;
    nodes_.assign(size_t{4} * first_leaf + 1, {});
  }
  clear(0);
  changes_left_ = changes + 1;
}

void EnemyIndex::clear(uint32_t node) {
  if (nodes_[node].least[kWest] == kNone) return;
  nodes_[node] = {};
  if (node >= first_leaf_) return;
  for (uint32_t child = 1; child <= 4; ++child) clear(4 * node + child);
}

uint32_t EnemyIndex::leaf_of(Cell cell) const {
  const auto column = static_cast<uint32_t>(cell.x / kLeafSide);
  const auto row = static_cast<uint32_t>(cell.y / kLeafSide);
  return first_leaf_ + (spread_bits(column) | spread_bits(row) << 1);
}

void EnemyIndex::add(Cell cell, TeamIndex team) {
  for (uint32_t at = leaf_of(cell); nodes_[at].add(edges_of(cell), team) && at != 0;) at = (at - 1) / 4;
}

}  // namespace sandtable
