#include "remote/link_reader.h"

#include <nlohmann/json.hpp>

#include "data/reader.h"

namespace ballorcs {
namespace {

constexpr int32_t kFurthestPixel = 100'000, kMostFrames = 600, kMostTicks = 1'000'000,
                  kFingers = 10;

// It takes as long however early they differ.
bool is_same_secret(std::string_view guess, std::string_view secret) {
  size_t difference = guess.size() ^ secret.size();
  for (size_t i = 0; i < guess.size(); ++i)
    difference |= static_cast<uint8_t>(guess[i] ^ secret[i % secret.size()]);
  return difference == 0;
}

std::string one_of(const Value& value, std::string_view kind,
                   const std::vector<std::string>& known) {
  const int index = value.choice(kind, known);
  return index == kNone ? "" : known[index];
}

Tree read_fields(Object& object) {
  const std::string verb = one_of(object.required("do"), "request",
                                  {"press", "mouse", "touch", "wait", "advance", "send", "open",
                                   "look", "save", "replay", "picture"});
  Tree request{{"do", verb}};
  if (verb == "press" || verb == "mouse") request["action"] = object.required("action").name();
  if (verb == "press" || verb == "mouse" || verb == "touch") {
    request["phase"] = one_of(object.required("phase"), "phase", {"down", "move", "up"});
  }
  if (verb == "mouse" || verb == "touch") {
    for (const char* axis : {"x", "y"})
      request[axis] = object.integer(axis, -kFurthestPixel, kFurthestPixel);
  }
  if (verb == "touch") request["finger"] = object.integer("finger", 0, kFingers - 1);
  if (verb == "wait") request["frames"] = object.integer("frames", 0, kMostFrames);
  if (verb == "advance") request["ticks"] = object.integer("ticks", 0, kMostTicks);
  if (verb == "send")
    request["command"] = object.required("command").text(LinkReader::kLongestRequest);
  if (verb == "open") {
    request["map"] = object.required("map").name();
    request["setup"] = object.required("setup").text(LinkReader::kLongestRequest);
  }
  if (verb.empty()) object.ignore_the_rest();
  return request;
}

Tree read_request(std::string_view line) {
  Problems problems;
  Tree request;
  {
    const Document document("request", line, problems);
    Object object(document.root());
    request = read_fields(object);
  }
  return problems.empty() ? request : Tree{{"error", problems.front()}};
}

}  // namespace

void LinkReader::hang_up(const std::string& why) {
  hung_up_ = why;
  unread_ = {};
}

void LinkReader::feed(std::string_view bytes) {
  if (!hung_up_.empty()) return;
  unread_.erase(0, taken_);
  searched_ -= taken_;
  taken_ = 0;
  if (unread_.size() + bytes.size() > 2 * kLongestRequest)
    return hang_up("too much was sent without waiting for an answer");
  unread_.append(bytes);
}

Tree LinkReader::next() {
  if (hung_up_.empty()) {
    const size_t end = unread_.find('\n', searched_);
    searched_ = std::min(end, unread_.size());
    const std::string_view line = std::string_view(unread_).substr(taken_, searched_ - taken_);
    if (line.size() > (trusted_ ? kLongestRequest : kLongestToken)) {
      hang_up(trusted_ ? "a request may have at most 1 MiB" : "the token is wrong");
    } else if (end == unread_.npos) {
      return {};
    } else {
      taken_ = ++searched_;
      if (trusted_) return read_request(line);
      trusted_ = token_.size() >= kShortestToken && is_same_secret(line, token_);
      if (trusted_) return {{"do", "hello"}};
      hang_up("the token is wrong");
    }
  }
  return {{"hang_up", hung_up_}};
}

}  // namespace ballorcs
