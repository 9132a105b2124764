// A link holds a start in its fragment, which a browser sends to no server.
import type { Start } from "../engine/protocol";

export function fragmentOf({ scenario, seed, overrides }: Start): string {
  const fields = new URLSearchParams([
    ["scenario", scenario],
    ["seed", seed],
    ...overrides.map((it) => ["set", it]),
  ]);
  // Both are harmless there, and leave the link readable.
  return "#" + fields.toString().replaceAll("%2F", "/").replaceAll("%3D", "=");
}

export function startIn(fragment: string): Start | null {
  const fields = new URLSearchParams(fragment.slice(1));
  const scenario = fields.get("scenario");
  if (scenario === null) return null;
  return { scenario, seed: fields.get("seed") ?? "1", overrides: fields.getAll("set") };
}
