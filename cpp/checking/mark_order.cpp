#include <algorithm>

#include "checking/key.h"

namespace lab {
namespace {

// What an answer says, in the order it says it.
struct Listing {
  Order items;
  std::vector<int> ranks;  // "1.", "2위", "third"; −1 for "last"
  std::vector<std::size_t> itemsBeforeRank;
  std::vector<double> scores;
  bool falling = false;  // >
  bool rising = false;   // <
  bool tie = false;
};

bool isRank(TokenSpan tokens, std::size_t i, const Listing& listing) {
  if (!tokens[i].isWhole()) return false;
  const Token& after = at(tokens, i + 1);
  if (after.is(Kind::rankMark) || at(tokens, i - 1).text == "rank") return true;
  // The numbers of a list count up and stand before their items.
  const bool numbersAList =
      tokens[i].value == static_cast<double>(listing.items.size() + 1) && listing.ranks.size() == listing.items.size();
  return numbersAList &&
         (after.is(Kind::symbol) || at(tokens, i + 2).is(Kind::symbol) || at(tokens, i + 3).is(Kind::symbol));
}

void addScore(TokenSpan tokens, std::size_t i, Listing& listing) {
  const Token& before = at(tokens, i - 1);
  const bool dashAfterItem = at(tokens, i - 2).is(Kind::symbol) && before.spaced == tokens[i].spaced;
  const bool negative = before.is(Kind::minus) && !dashAfterItem;
  // In "2 + 3×5 = 17" only the last number is the score.
  const std::size_t end = i + (at(tokens, i + 1).is(Kind::close) ? 2 : 1);
  const Token& after = at(tokens, end);
  const Token& next = at(tokens, end + 1);
  const bool continues = (after.isOperator() || after.is(Kind::equals) || after.is(Kind::open)) &&
                         (next.is(Kind::number) || next.is(Kind::open) || next.is(Kind::minus));
  if (!continues) listing.scores.push_back(negative ? -tokens[i].value : tokens[i].value);
}

Read<Listing> readListing(TokenSpan tokens) {
  Listing listing;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is(Kind::symbol)) {
      listing.items.push_back(static_cast<int>(token.value));
    } else if (token.is(Kind::ordinal) || isRank(tokens, i, listing)) {
      listing.ranks.push_back(static_cast<int>(std::min(token.value, 99.0)));
      listing.itemsBeforeRank.push_back(listing.items.size());
    } else if (token.is(Kind::number)) {
      addScore(tokens, i, listing);
    } else if (token.within(Kind::letter, Kind::unknown)) {
      return refuse(Reason::unknownWord, token.text);
    }
    listing.falling |= token.is(Kind::greater);
    listing.rising |= token.is(Kind::less);
    listing.tie |= token.is(Kind::equals) && at(tokens, i - 1).is(Kind::symbol) && at(tokens, i + 1).is(Kind::symbol);
  }
  return listing;
}

// The order that the ranks and scores leave no doubt about, or none.
std::optional<Order> orderOf(Listing listing) {
  const std::size_t count = listing.items.size();
  if (listing.rising && (listing.falling || !listing.ranks.empty())) return std::nullopt;
  std::ranges::replace(listing.ranks, -1, static_cast<int>(count));
  if (listing.ranks.size() == count) {
    Order order(count, -1);
    for (std::size_t i = 0; i < count; ++i) {
      const auto place = static_cast<std::size_t>(listing.ranks[i] - 1);
      if (place >= count || order[place] >= 0) return std::nullopt;
      order[place] = listing.items[i];
    }
    return order;
  }
  // A lone "first" or "last" must stand beside the item in that place.
  for (std::size_t i = 0; i < listing.ranks.size(); ++i) {
    if (static_cast<std::size_t>(listing.ranks[i]) - listing.itemsBeforeRank[i] > 1) return std::nullopt;
  }
  if (listing.rising) {
    std::ranges::reverse(listing.items);
    std::ranges::reverse(listing.scores);
  }
  // "A 10, B 17, C 13" gives scores but no order, and 3, 2, 1 might be scores or ranks.
  bool countsUp = true;
  bool countsDown = listing.scores.size() == count && !listing.rising && !listing.falling;
  for (std::size_t i = 0; i < listing.scores.size(); ++i) {
    countsUp = countsUp && listing.scores[i] == static_cast<double>(i + 1);
    countsDown = countsDown && listing.scores[i] == static_cast<double>(count - i);
  }
  if (countsDown || (!countsUp && !std::ranges::is_sorted(listing.scores, std::greater{}))) return std::nullopt;
  return listing.items;
}

}  // namespace

Verdict mark(const Tokens& answer, const OrderKey& key) {
  auto read = readListing(answer);
  if (auto* refusal = std::get_if<Verdict>(&read)) return std::move(*refusal);
  const Listing& listing = *std::get_if<Listing>(&read);
  for (const int item : listing.items) {
    if (std::ranges::count(listing.items, item) > 1) return refuse(Reason::repeatedItem);
  }
  if (listing.items.size() < key.right.size()) return refuse(Reason::missingItems);
  if (listing.tie) return {.reason = Reason::tie};
  const auto order = orderOf(listing);
  if (!order) return refuse(Reason::unclearOrder);

  Verdict verdict;
  if (*order == key.right) {
    verdict.reason = Reason::right;
  } else if (const auto slip = std::ranges::find(key.slips, *order); slip != key.slips.end()) {
    verdict = {.reason = Reason::slip, .index = static_cast<int>(slip - key.slips.begin())};
  }
  for (const int item : *order) verdict.reading.text(item == order->front() ? "" : " > ").symbol(item);
  return verdict;
}

}  // namespace lab
