// Two languages compared in the window from an empty project, with no files and no encoder.
import path from 'node:path';
import { tempFolder } from '../../support/kinword.js';
import { launch } from '../../support/window.js';
import { timeSteps } from '../window-steps.js';

export async function fromNothing(bench) {
  for (const [first, second] of [
    ['en', 'de'],
    ['fr', 'de'],
    ['da', 'sv'],
  ]) {
    const window = await launch();
    const { page } = window;
    await window.choose(path.join(tempFolder(), 'new.kinword'));
    await page.getByRole('button', { name: /^Compare two languages/ }).click();
    await page.getByLabel('First language').selectOption(first);
    await timeSteps(bench, window, `${first}-${second}`, {
      'the first list': () =>
        page
          .getByLabel('Second language')
          .selectOption(second)
          .then(() => page.getByRole('row', { name: /⚑/ }).first().waitFor()),
      'open a case': () => page.getByRole('button', { name: /^Open the case/ }).click(),
    });
    await window.close();
  }
}
