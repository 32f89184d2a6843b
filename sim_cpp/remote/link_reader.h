// Turns the bytes of one connection to the game's link into checked requests.
// The first line must be the token. Each later one is a JSON object: docs/bots.md lists them.
#pragma once

#include <string>
#include <string_view>

#include "view/describe.h"

namespace ballorcs {

class LinkReader {
 public:
  static constexpr size_t kShortestToken = 16, kLongestToken = 128;
  static constexpr size_t kLongestRequest = 1 << 20;

  void expect_token(const std::string& token) { token_ = token; }
  void feed(std::string_view bytes);
  // Null until a whole line has come. Then a request, with every key that its `do` takes; or an
  // `error`; or, for good, `hang_up`. The token itself is answered as the request "hello".
  Tree next();

 private:
  void hang_up(const std::string& why);

  std::string token_, unread_, hung_up_;
  // How much of `unread_` has been handed out, and how much is known to have no newline.
  size_t taken_ = 0, searched_ = 0;
  bool trusted_ = false;
};

}  // namespace ballorcs
