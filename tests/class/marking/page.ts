import { expect } from "vitest";
import { textOf, textsOf } from "../../views/pages/browser.ts";

export const heading = (page) => textOf(page.locator("h1:visible"));
export const score = (page) => textOf(page.locator(".score"));
export const items = (page) => textsOf(page.locator(".hand-item legend .number"));
export const region = (page, name) => page.getByRole("region", { name });

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Opens a form by its key, and types into one field after another. */
export async function fill(page, key, ...texts) {
  await keys(page, key);
  await page.locator("dialog input:focus").waitFor();
  for (const [i, text] of texts.entries()) {
    await page.keyboard.type(text);
    await keys(page, i < texts.length - 1 ? "Tab" : "Enter");
  }
}

/** Uses a control as someone without a mouse would. */
export async function tabTo(page, control, key = "Enter") {
  await control.waitFor();
  for (let presses = 0; !(await control.evaluate((one) => one === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(150);
    await keys(page, "Tab");
  }
  await keys(page, key);
}

export const use = (page, name) => tabTo(page, page.getByRole("button", { name, exact: true }).first());

export async function visit(page, list, name) {
  const back = page.getByRole("link", { name: "Whole class" });
  if (await back.isVisible()) await tabTo(page, back);
  await tabTo(page, region(page, list).getByRole("link", { name }));
  await heading(page).toBe(name);
}
