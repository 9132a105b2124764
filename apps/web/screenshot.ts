// Draws the manual's picture of the built page.
import { join } from "node:path";
import { checkout, serveTheSite, Visit } from "./tests/harness.ts";

await using visit = await Visit.to(await serveTheSite(), {
  viewport: { width: 1366, height: 768 },
});
await visit.pause();
await visit.button("Dismiss").click();
await visit.until(async () => (await visit.page.locator(".species span.picture").count()) === 0);
await visit.page.mouse.move(0, 0);
await visit.page.waitForTimeout(2000);
await visit.page.screenshot({ path: join(checkout, "docs/start/web-page.jpg"), quality: 85 });
