import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { easyLevel } from "./flights.ts";
import { newPlayer, Tab } from "./tab.ts";

async function openText(tab: Tab): Promise<void> {
  await tab.page.getByRole("button", { name: "Level text" }).click();
}

async function retype(tab: Tab, text: string): Promise<void> {
  await tab.page.keyboard.press("Control+a");
  await tab.page.keyboard.insertText(text);
}

test("Typing reloads the level, with errors at their lines and the autopilot's verdict", async (t) => {
  const tab = await Tab.open(await newPlayer(t));
  await openText(tab);
  await tab.shows(".cm-content", /name = "Classic"/);
  await tab.shows("#verdict", /^Landable: the autopilot scores/);

  await retype(tab, easyLevel("Typed"));
  await tab.says(/^Typed: ready/);
  await tab.page.keyboard.type("fule = 5");
  await tab.shows("#problems", /^Line 9: .*`fule`.*`fuel`/);
  await tab.shows(".cm-lintRange-error", /^fule$/);
  await tab.shows("#verdict", /last good version is in play/);
  await tab.says(/^Typed: ready/);

  await retype(tab, `${easyLevel("Dry", 600)}fuel = 0\n`);
  await tab.shows("#verdict", /^Not proven: /);
  await tab.shows("#problems .warning", /^Line 9: the tank starts empty/);

  await tab.reload();
  await tab.says(/^Dry: ready/);
  assert.deepEqual(
    Object.keys(await tab.stored()).filter((path) => path.includes("/levels/")),
    ["/lander/levels/classic.toml"],
  );
});

test("What the editor saves appears in the text", async (t) => {
  const tab = await Tab.open(await newPlayer(t));
  await tab.pick("easy.toml", easyLevel("Easy", 400));
  await tab.says(/^Easy/);
  await openText(tab);
  await tab.page.getByRole("button", { name: "Editor" }).click();
  await tab.isOn("editor");
  await tab.pass(33);
  await tab.page.keyboard.press("Control+a");
  await tab.page.keyboard.press("ArrowUp");
  await tab.page.keyboard.press("Control+s");
  await tab.shows(".cm-content", /name = "Easy".*\[\[0, (?!100\])/);
});

test("A level that was never valid can be mended in the text", async (t) => {
  const tab = await Tab.open(await newPlayer(t));
  await tab.pick("broken.toml", readFileSync("tests/data/broken/misspelt-key.toml"));
  await tab.says(/has errors/);
  await openText(tab);
  await tab.shows("#problems", /^Line \d+/);
  await retype(tab, easyLevel("Mended"));
  await tab.says(/^Mended: ready/);
});
