// What a visitor does on the page, in order.
import type { Point } from '@forage/geo';
import type { Page } from 'playwright-core';

/** What one visit asks for. */
export interface Visitor {
  siteId: string;
  start: Point;
  /** On the site's clocks. */
  startTime: string;
  minutes: number;
  /** Too short for every spot, so that there are alternatives and spots to pin, but long enough to reach any. */
  otherLength: string;
  interest: string;
  /** Part of the name of a place to start at. */
  search: string;
}

type Action = (page: Page, visitor: Visitor) => Promise<unknown>;

export const NEW_WALK = 'Change its length';

export const ACTIONS: Record<string, Action> = {
  'Slide to an hour': (page) => page.getByLabel('Hour of the day').fill('17'),
  'Color by locals and tourists': (page) => page.getByLabel('Locals and tourists').check(),
  'Plan a walk': (page, { siteId, start, startTime, minutes }) =>
    page.evaluate(
      `location.hash = '#site=${siteId}&from=${start.latitude},${start.longitude}&at=${startTime}&minutes=${minutes}'`,
    ),
  [NEW_WALK]: (page, { otherLength }) => page.getByLabel('Length').selectOption(otherLength),
  'Show an alternative': (page) => page.getByLabel('Alternative 1').check(),
  'Give an interest': (page, { interest }) => enter(page, 'Interests', interest),
  'Change the pace': (page) => page.getByLabel('Pace').selectOption('Brisk'),
  'Walk as locals do': (page) => page.getByRole('combobox', { name: 'Audience' }).selectOption('Locals'),
  'Exclude a stop': (page) =>
    page
      .locator('.stop')
      .getByLabel(/^Exclude/)
      .first()
      .click(),
  'Pin a sight': (page) => page.locator('.stop').getByLabel(/^Pin/).first().click(),
  'Find the best light': (page) => page.getByText('Find best light').click(),
  'Start at a place that was searched for': (page, { search }) => enter(page, 'Start at', search),
  'Drag the start': async (page) => {
    await page.locator('.overlay [title=Start]').hover();
    await page.mouse.down();
    const { x, y } = (await page.locator('.overlay [title=Start]').boundingBox())!;
    await page.mouse.move(x + 25, y + 10);
    await page.evaluate("void watchNextAction('pointerup')");
    await page.mouse.up();
  },
  'Start at her position': (page) => page.getByLabel('Use my position as the start').click(),
  'Download GPX': (page) => page.getByLabel('Download GPX').click(),
  'Download GeoJSON': (page) => page.getByLabel('Download GeoJSON').click(),
  'Show the day sheet': (page) => page.getByText('Day sheet').click(),
  'Return to the plan': (page) => page.getByText('The plan').click(),
  'Start walking': (page) => page.getByText('Set off').click(),
  'Go on to the next stop': (page) => page.getByText('Done, go on').click(),
  'Skip a stop, and plan the rest': (page) => page.getByRole('button', { name: 'Skip', exact: true }).click(),
  'Leave the walking view': (page) => page.getByText('The plan').click(),
  'Show further options': (page) => page.getByText('Breaks, days, indoors and wheelchair').click(),
  'Keep to ways for a wheelchair': (page) => page.getByLabel('Wheelchair').check(),
  'Stay outside': (page) => page.getByRole('combobox', { name: 'Indoors' }).selectOption('Never'),
  'Add a break': async (page, { search }) => {
    await page.getByText('Add a break').click();
    await enter(page, 'Take the break at', search);
  },
  'Plan two days': (page) => page.getByRole('combobox', { name: 'Trip' }).selectOption('2 days'),
  'Zoom in, to the first frame': (page) => page.getByLabel('Zoom in').click(),
  'Open a stop, with any shadows': (page) => page.locator('.stop button.name').first().click(),
  'List the sights': (page) => page.getByRole('radio', { name: 'Sights', exact: true }).check(),
  'Open "About the site"': (page) => page.getByRole('radio', { name: 'About the site' }).check(),
};

/** The time counts from the key. */
async function enter(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.evaluate("void watchNextAction('keydown')");
  await page.keyboard.press('Enter');
}
