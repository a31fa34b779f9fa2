#include "checking/literal.h"

#include <algorithm>
#include <string>

#include "checking/fold.h"

namespace lab {
namespace {

bool digitAt(std::string_view text, std::size_t position) { return position < text.size() && isDigit(text[position]); }

// Groups of digits, and the mark before each group but the first.
struct Groups {
  std::vector<std::string_view> digits;
  std::string marks;
  std::size_t length = 0;
};

std::size_t digitsAt(std::string_view text, std::size_t start) {
  std::size_t end = start;
  while (digitAt(text, end)) ++end;
  return end - start;
}

// Spaces group digits in threes, counted from the decimal mark.
std::size_t endOfGroup(std::string_view text, std::size_t start, bool decimal, bool spacesGroup) {
  std::size_t last = digitsAt(text, start);
  std::size_t end = start + last;
  if (!spacesGroup || last == 0 || last > 3 || (!decimal && text[start] == '0')) return end;
  while (text.substr(end).starts_with(' ')) {
    const std::size_t next = digitsAt(text, end + 1);
    const std::string_view after = text.substr(end + 1 + next);
    const bool isOwnNumber = after.starts_with('/') || (decimal && after.starts_with('.') && digitAt(after, 1));
    if (isOwnNumber || (decimal ? last != 3 || next == 0 || next > 3 : next != 3)) break;
    last = next;
    end += 1 + next;
  }
  return end;
}

Groups groupsOf(std::string_view text, bool spacesGroup) {
  Groups groups;
  for (std::size_t& end = groups.length;;) {
    const std::size_t start = end;
    end = endOfGroup(text, start, !groups.marks.empty(), spacesGroup);
    groups.digits.push_back(text.substr(start, end - start));
    const std::string_view rest = text.substr(end);
    const std::size_t mark = rest.starts_with("{,}") ? 3 : rest.starts_with(',') || rest.starts_with('.') ? 1 : 0;
    if (mark == 0 || !digitAt(rest, mark)) return groups;
    groups.marks += rest.front() == '.' ? '.' : ',';
    end += mark;
  }
}

// Whether the first `count` marks could all be commas between thousands.
bool groupsThousands(const Groups& groups, std::size_t count) {
  const std::string_view lead = groups.digits.front();
  if (lead.empty() || lead.size() > 3 || lead.front() == '0') return false;
  for (std::size_t i = 0; i < count; ++i) {
    if (groups.marks[i] != ',' || groups.digits[i + 1].size() != 3) return false;
  }
  return true;
}

// Takes "e-3" off the front of the text.
int takeExponent(std::string_view& text) {
  const bool negative = text.starts_with("e-");
  std::size_t end = negative || text.starts_with("e+") ? 2 : 1;
  if (!text.starts_with('e') || !digitAt(text, end)) return 0;
  int exponent = 0;
  for (; digitAt(text, end); ++end) exponent = std::min(999, exponent * 10 + (text[end] - '0'));
  text.remove_prefix(end);
  return negative ? -exponent : exponent;
}

}  // namespace

double powerOfTen(int exponent) {
  double power = 1;
  for (int i = 0; i < std::abs(exponent); ++i) power *= 10;
  return exponent < 0 ? 1 / power : power;
}

Token readLiteral(std::string_view text, bool spacesGroup) {
  const Groups groups = groupsOf(text, spacesGroup);
  const std::size_t marks = groups.marks.size();
  Token token{.kind = Kind::number, .text = text.substr(0, groups.length)};
  const bool whole = marks == 0 || groupsThousands(groups, marks);
  if (marks == 1 && whole) token.kind = Kind::ambiguousComma;
  const bool thousandsAndDecimals = groups.marks.ends_with('.') && groupsThousands(groups, marks - 1);
  if (marks > 1 && !whole && !thousandsAndDecimals) {
    // 1.5,2.5 is a list, where 1.5.2 is a slip of the finger.
    if (const auto comma = token.text.find(','); comma != std::string_view::npos)
      return readLiteral(text.substr(0, comma));
    token.kind = Kind::badNumber;
  }

  token.decimals = whole ? 0 : static_cast<int>(std::ranges::count_if(groups.digits.back(), isDigit));
  for (const char c : token.text) {
    if (!isDigit(c) || (c == '0' && token.digits == 0)) continue;
    if (token.digits < 18) {
      token.value = token.value * 10 + (c - '0');
      ++token.digits;
    } else {
      --token.decimals;
    }
  }
  std::string_view rest = text.substr(groups.length);
  token.decimals -= takeExponent(rest);
  token.text = text.substr(0, text.size() - rest.size());
  token.value =
      token.decimals > 0 ? token.value / powerOfTen(token.decimals) : token.value * powerOfTen(-token.decimals);
  return token;
}

}  // namespace lab
