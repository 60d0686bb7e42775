# Two Cloudflare Workers, for `workerd test`. Only the first makes a call as it loads.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (services = [
  (name = "early", worker = (compatibilityDate = "2025-06-01", modules = [
    (name = "early.js", esModule = embed "edge/edge-early.js")
  ])),
  (name = "late", worker = (compatibilityDate = "2025-06-01", modules = [
    (name = "late.js", esModule = embed "edge/edge-late.js")
  ])),
]);
