/** The buttons that start an analysis with its defaults. */
const STARTS = /^(Compute the scores|Find cognates)/;

/** Waits until no long work is shown and the page has stopped changing. */
export async function settled(page) {
  await page.evaluate(async () => {
    let changed = performance.now();
    const observer = new MutationObserver(() => (changed = performance.now()));
    observer.observe(document.body, { subtree: true, childList: true });
    while (
      performance.now() - changed < 250 ||
      document.querySelector('[data-waiting], [aria-busy=true]') ||
      !document.querySelector('h1')
    )
      await new Promise((resolve) => setTimeout(resolve, 30));
    observer.disconnect();
  });
}

/** Shows every screen, and every tab of it, after starting its analysis if it has one. */
export async function visitEveryView({ page }, look) {
  for (const screen of await page.getByRole('navigation').getByRole('button').all()) {
    await screen.click();
    await settled(page);
    const start = page.getByRole('main').getByRole('button', { name: STARTS, disabled: false });
    if (await start.count())
      await start
        .first()
        .click()
        .then(() => settled(page));
    if (await page.getByRole('dialog').count())
      await page
        .getByRole('dialog')
        .locator('.primary')
        .click()
        .then(() => settled(page));
    const name = (await screen.innerText()).trim();
    await look(name);
    for (const tab of (await page.getByRole('main').getByRole('tablist').first().getByRole('tab').all()).slice(1)) {
      await tab.click();
      await settled(page);
      await look(`${name}: ${await tab.innerText()}`);
    }
  }
}
