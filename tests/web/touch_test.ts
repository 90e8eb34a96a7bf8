import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { type Hold, landOnClassic } from "./flights.ts";
import { newPlayer, Tab } from "./tab.ts";

interface Point {
  x: number;
  y: number;
}

/** `touch` is given all the fingers that are down, each time that changes. */
async function onPhone(t: TestContext, width: number, height: number) {
  const player = await newPlayer(t, { viewport: { width, height }, hasTouch: true, isMobile: true });
  const tab = await Tab.open(player);
  const screen = await player.newCDPSession(tab.page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]): Promise<unknown> =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const place = async (selector: string, across = 0.5, down = 0.5): Promise<Point> => {
    const box = await tab.page.locator(selector).boundingBox();
    assert.ok(box && box.width >= 44 && box.height >= 44, `${selector} is large enough for a thumb`);
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  };
  return { tab, touch, place };
}

for (const [way, width, height] of [
  ["upright", 390, 720],
  ["on its side", 780, 360],
] as const) {
  test(`A phone held ${way} lands by touch, and works the menu`, async (t) => {
    const { tab, touch, place } = await onPhone(t, width, height);
    const thumb: Hold = async (action, down) =>
      down ? touch("touchStart", await place(`[data-hold=${action}]`)) : touch("touchEnd");
    await landOnClassic(tab, thumb);
    await tab.page.getByRole("button", { name: "Restart" }).tap();
    await tab.says(/Classic: ready/);

    await tab.page.getByRole("button", { name: "Menu" }).tap();
    await tab.isOn("menu");
    await tab.pass(200);
    const card = await place("canvas", 0.8, 0.4);
    await touch("touchStart", { x: card.x, y: card.y + 180 });
    await touch("touchMove", { x: card.x, y: card.y + 90 });
    await touch("touchMove", card);
    await touch("touchEnd");
    await tab.pass(200);
    await tab.isOn("menu");
    // One of the two may fall on a heading.
    for (const y of [card.y, card.y + 40]) await tab.page.touchscreen.tap(card.x, y);
    await tab.says(/^(?!Classic).*: ready/);
  });
}

test("Two thumbs hold two buttons, and a thumb slides from one to the next", async (t) => {
  const { tab, touch, place } = await onPhone(t, 780, 360);
  const held = (): Promise<unknown> =>
    tab.page.locator(".held").evaluateAll((buttons) => buttons.map((button) => button.getAttribute("data-hold")));
  const thrust = await place("[data-hold=thrust]");
  await touch("touchStart", thrust, await place("[data-hold=left]"));
  await tab.until(held, /^left,thrust$/);
  await touch("touchMove", thrust, await place("[data-hold=right]"));
  await tab.until(held, /^right,thrust$/);
  await touch("touchEnd");
  await tab.until(held, /^$/);
});
