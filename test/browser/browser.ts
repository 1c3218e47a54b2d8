import axe from "axe-core";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { eventually } from "../support/eventually.ts";

export const KUBEFLOW = "sparkapplication.sparkoperator.k8s.io";
export const SCHEDULE = "scheduledsparkapplication.sparkoperator.k8s.io";

/** Call at the top of a test file. Each page has storage of its own, and fails its test if a script of it throws. */
export async function useBrowser() {
  const browser = await launchChromium();
  afterAll(() => browser.close());
  return async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export function shows(locator: Locator, text: string | RegExp): Promise<void> {
  return eventually(async () => expect(await locator.innerText()).toMatch(text));
}

/** The names in a table's first column, once they are these. */
export function lists(page: Page, names: string[]): Promise<void> {
  return eventually(async () => expect(await page.locator("tbody .name").allInnerTexts()).toEqual(names));
}

export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

/** axe's findings under WCAG 2.2 AA and its best practices, and any sideways scrolling. */
export async function barriersOf(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await page.evaluate(
    `axe.run({ runOnly: ${JSON.stringify(tags)}, resultTypes: ["violations"] })`,
  );
  const excess = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
  return [
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}: ${failureSummary}`),
    ),
    ...(excess > 0 ? [`the page is ${excess} px too wide`] : []),
  ];
}
