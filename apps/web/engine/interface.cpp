// The engine's C interface, which is one function.
#include <emscripten.h>

#include "core/text/strings.hpp"
#include "system/system_with_files.hpp"
#include "web/engine/requests.hpp"

namespace biotope::web {
namespace {

/// Its files are those that the worker has put into memory.
class Browser final : public SystemWithFiles {
 public:
  /// Of the 2 GB that WebAssembly can address, the open world holds some until the next is whole.
  [[nodiscard]] double memory_limit() const override { return 1e9; }
};

Json reply_to(const std::string& request, const char* arguments) try {
  static const Browser browser;
  set_operating_system(browser);
  static const std::map<std::string, Json (*)(const Json&)> handlers = {
      {"gallery", gallery}, {"identify", identify}, {"create", create},
      {"restart", restart}, {"open", open},         {"save", save},
      {"link", link},       {"step", step},         {"edit", edit},
      {"set", set},         {"dab", dab},           {"release", release},
      {"scene", scene},     {"legend", legend},     {"choose", choose},
      {"portray", portray}, {"card", card},         {"status", status},
      {"hash", hash},       {"settings", settings}, {"inspect", inspect},
      {"species", species}, {"specimen", specimen}, {"chronicle", chronicle},
      {"chart", chart}};
  const auto handler = handlers.find(request);
  if (handler == handlers.end())
    throw InputError(fmt::format("there is no request '{}'.", excerpt(request)));
  return {{"value", handler->second(Json::parse(arguments))}};
} catch (const std::bad_alloc&) {
  // A step that is cut short leaves a world that must be neither stepped nor kept.
  return {{"error",
           "this needs more memory than a browser gives a page. The Biotope program can use more."},
          {"isFatal", request == "step"}};
} catch (const std::exception& fault) {
  return {{"error", fault.what()}};
}

}  // namespace
}  // namespace biotope::web

/// Takes JSON, and returns JSON with either a `value` or an `error`. That is good until the next
/// call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* biotope_request(const char* request,
                                                            const char* arguments) {
  using biotope::web::Json;
  static std::string reply;
  reply = biotope::web::reply_to(request, arguments)
              .dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
