// The extension's entry point, and its classes as GDScript sees them.
#include <nlohmann/json.hpp>

#include "engine/binding.h"
#include "remote/link_reader.h"
#include "sim_server.h"

#ifdef _WIN32
#define BALLORCS_EXPORT __declspec(dllexport)
#else
#define BALLORCS_EXPORT __attribute__((visibility("default")))
#endif

namespace ballorcs {
namespace {

constexpr const char *kServerName = "SimServer", *kReaderName = "LinkReader";

void initialize(void*, engine::Level level) {
  if (level != engine::Level::kScene) return;
  engine::ClassBinding<LinkReader>(kReaderName)
      .method<&LinkReader::expect_token>("expect_token", "token")
      .method<&LinkReader::feed>("feed", "bytes")
      .method<&LinkReader::next>("next");
  engine::ClassBinding<SimServer>(kServerName)
      .method<&SimServer::add_data_file>("add_data_file", "path", "bytes")
      .method<&SimServer::map_names>("map_names")
      .method<&SimServer::start>("start", "map", "options")
      .method<&SimServer::load_save>("load_save", "bytes")
      .method<&SimServer::open_replay>("open_replay", "bytes")
      .method<&SimServer::save>("save")
      .method<&SimServer::replay>("replay")
      .method<&SimServer::limits>("limits")
      .method<&SimServer::step>("step", "ticks")
      .method<&SimServer::seek>("seek", "tick")
      .method<&SimServer::set_viewer>("set_viewer", "viewer")
      .method<&SimServer::tick>("tick")
      .method<&SimServer::is_finished>("is_finished")
      .method<&SimServer::world_hash>("world_hash")
      .method<&SimServer::describe>("describe", "part")
      .method<&SimServer::chronicle>("chronicle")
      .method<&SimServer::hex_at>("hex_at", "point")
      .method<&SimServer::hex_centre>("hex_centre", "hex")
      .method<&SimServer::point_at>("point_at", "point", "reach")
      .method<&SimServer::pointed>("pointed")
      .method<&SimServer::select_pointed>("select_pointed", "add")
      .method<&SimServer::select_like_pointed>("select_like_pointed", "box", "add")
      .method<&SimServer::select_box>("select_box", "box", "add")
      .method<&SimServer::select_kind>("select_kind", "kind")
      .method<&SimServer::store_group>("store_group", "group", "add")
      .method<&SimServer::recall_group>("recall_group", "group", "add")
      .method<&SimServer::selected>("selected")
      .method<&SimServer::selection_centre>("selection_centre")
      .method<&SimServer::muster>("muster")
      .method<&SimServer::send>("send", "kind", "units", "hex", "target", "what", "count", "queued")
      .method<&SimServer::attack_pointed>("attack_pointed", "queued")
      .method<&SimServer::preview_cast>("preview_cast", "ability")
      .method<&SimServer::cast>("cast", "ability", "single", "queued")
      .method<&SimServer::direct_side>("direct_side", "side", "kind", "hex", "what", "count")
      .method<&SimServer::send_written>("send_written", "json")
      .method<&SimServer::refusal>("refusal")
      .method<&SimServer::set_window>("set_window", "window", "is_far")
      .method<&SimServer::add_emitter>("add_emitter", "cue", "look", "count", "size", "life",
                                       "stagger")
      .method<&SimServer::digest>("digest")
      .method<&SimServer::unit_instances>("unit_instances")
      .method<&SimServer::effect_instances>("effect_instances")
      .method<&SimServer::node_instances>("node_instances")
      .method<&SimServer::ground_instances>("ground_instances", "biome")
      .method<&SimServer::patch_instances>("patch_instances", "kind")
      .method<&SimServer::ground_image>("ground_image");
}

void deinitialize(void*, engine::Level level) {
  if (level != engine::Level::kScene) return;
  engine::unregister_class(kServerName);
  engine::unregister_class(kReaderName);
}

}  // namespace

extern "C" BALLORCS_EXPORT engine::Bool ballorcs_entry(engine::GetProcAddress find, void* library,
                                                       engine::Initialization* initialization) {
  if (!engine::api.load(find)) return false;
  engine::api.library = library;
  *initialization = {engine::Level::kScene, nullptr, initialize, deinitialize};
  return true;
}

}  // namespace ballorcs
