import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { startDataPipe, startJatos, startProlific } from '../support/hosts.js';
import { startEngine, tempFile, tempFolder } from '../support/kinword.js';
import { startBrowser } from '../support/respondent.js';
import { STIMULI, tone } from '../support/study.js';

const ANSWERS = {
  krowy: 'kravy',
  sklepu: 'obchodu',
  pracowała: 'pracovala',
  rower: 'kolo',
  krowa: 'krava',
  sklep: 'obchod',
  pracować: 'delat',
};

let kinword, browser, prolific;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  [kinword, browser, prolific] = await Promise.all([startEngine(), startBrowser(), startProlific()]);
  await kinword.call('stimuli.import', { files: [STIMULI], languages: ['pl', 'cs'] });
});
test.afterEach(() => expect(browser.errors).toEqual([]));
test.afterAll(() => Promise.all([kinword, browser, prolific].map((one) => one.close())));

async function exported(options, name = 'experiment.html') {
  const out = path.join(tempFolder(), name);
  await kinword.call('experiment.export', { out, options });
  return out;
}

/** Imports some files, and gives the one respondent whom they add. */
async function imported(...files) {
  expect(await kinword.call('responses.import', { files })).toMatchObject({ added: 1, skipped: [] });
  return (await kinword.call('responses.list')).respondents.at(-1);
}

async function takeSaved() {
  await expect.poll(() => browser.saved().length).toBe(1);
  const [file] = browser.saved();
  const moved = tempFile('responses.json', fs.readFileSync(file));
  fs.rmSync(file);
  return { file: moved, ...JSON.parse(fs.readFileSync(moved, 'utf8')) };
}

test('on a desktop, a reload resumes, and a word that the clock cuts off stays out of the next item', async () => {
  const { page, box, button, introduce, read, answer } = browser;
  await page.clock.install();
  await browser.open(await exported({ task: 'context' }));
  await introduce();
  await answer(ANSWERS[await read()]);
  await answer(ANSWERS[await read()]);
  const interrupted = await read();
  await page.keyboard.press('Enter');
  await page.keyboard.type(ANSWERS[interrupted].slice(0, 2));

  await page.reload();
  await expect(page.getByText('Your answers so far were kept')).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await read()).toBe(interrupted);
  await expect(box).toHaveValue(ANSWERS[interrupted].slice(0, 2));
  await page.keyboard.type(ANSWERS[interrupted].slice(2));
  await page.clock.fastForward(31_000);
  await expect(page.getByText('The time is up')).toBeVisible();
  await page.keyboard.type('and so on');
  await expect(page.getByText('The time is up')).toBeVisible();
  await page.keyboard.press('Enter');
  const last = await read();
  await expect(box).toHaveValue('');
  await answer(ANSWERS[last]);

  await expect(page.getByText('Thank you')).toBeVisible();
  const { file, trials } = await takeSaved();
  expect(trials.map(({ timedOut, repeated = false }) => [timedOut, repeated])).toEqual(
    [false, false, true, false].map((flag) => [flag, flag]),
  );
  expect(await imported(file)).toMatchObject({
    answers: 4,
    right: 4,
    background: { age: '31', native: 'cestina' },
    skill: 0,
  });
  expect(browser.requests).toEqual([]);

  await page.reload();
  await button('I am a new respondent').click();
  await expect(page.getByLabel('Your age')).toBeVisible();
});

test('JATOS keeps every answer through a reload, and sends the respondent back to Prolific', async () => {
  const { page, introduce, read, answer, button } = browser;
  const options = {
    task: 'context',
    answerBox: 'after-last-word',
    platform: 'jatos',
    completionLink: `${prolific.url}/complete?cc=C0DE`,
  };
  const jatos = await startJatos(fs.readFileSync(await exported(options, 'study.jzip')));
  await page.goto(`${jatos.url}/publix/code?PROLIFIC_PID=5f3c&STUDY_ID=1&SESSION_ID=2`);
  await introduce();
  await expect(button('Next word')).toBeFocused();
  for (let left = await page.locator('.waiting').count(); left > 0; left--) await page.keyboard.press('Space');
  await expect(page.locator('mark')).toBeVisible();
  await expect(browser.box).toBeHidden();
  await page.keyboard.press('Space');
  await answer(ANSWERS[await page.locator('mark').innerText()]);
  await expect.poll(() => jatos.study.results[0]).toContain('"unfinished":true');

  await page.reload();
  await expect(button('Continue')).toBeFocused();
  await page.keyboard.press('Enter');
  for (let i = 0; i < 3; i++) await answer(ANSWERS[await read()]);
  await expect(page.getByText('Completed with the code C0DE')).toBeVisible();
  expect([jatos.study.finished, jatos.study.results.length]).toEqual([true, 2]);
  const respondent = await imported(tempFile('jatos_results_data.txt', jatos.study.results.join('\n')));
  expect(respondent).toMatchObject({ participant: '5f3c', answers: 4, right: 4, unfinished: false });
  jatos.close();
});

test('a listener hears the recordings, and DataPipe gets the answers after an outage', async () => {
  const { page, introduce, answer, button } = browser;
  const files = ['krowy.wav', 'rower.wav'].map((name, i) => tempFile(name, tone(0.1, 300 + 100 * i)));
  await kinword.call('recordings.import', { files, field: 'wordRecording' });
  const datapipe = await startDataPipe('AbC123');
  const sending = {
    platform: 'datapipe',
    datapipeId: 'AbC123',
    datapipeServer: datapipe.url,
    completionLink: `${prolific.url}/complete?cc=H3ARD`,
  };
  await browser.open(await exported({ presentation: 'spoken', blockSize: 1, ...sending }), '?PROLIFIC_PID=77aa');
  await introduce();
  for (const last of [false, true]) {
    await expect(button('Listen')).toBeFocused();
    await page.keyboard.press('Space');
    await expect(browser.box).toBeVisible();
    await expect(page.locator('.jspsych-content')).not.toContainText(/krow|rower/);
    const heard = await page.evaluate('player.ended && player.src');
    datapipe.outage.on = last;
    await answer(heard.endsWith(tone(0.1, 300).toString('base64')) ? 'kravy' : 'kolo');
    if (last) continue;
    await expect.poll(() => datapipe.files.size).toBe(1);
    await button('Do another block').click();
  }
  await expect(page.getByText('Your answers could not be sent')).toBeVisible();
  datapipe.outage.on = false;
  await page.keyboard.press('Enter');
  await expect(page.getByText('Completed with the code H3ARD')).toBeVisible();
  expect(await imported(...[...datapipe.files].map((entry) => tempFile(...entry)))).toMatchObject({
    participant: '77aa',
    answers: 2,
    right: 2,
  });
  expect((await kinword.call('stimuli.table')).data.get('heard alone')).toEqual([1, null, null, 1]);
  datapipe.close();
});

test('on a phone, a double tap records no blank, and a reload resumes', async () => {
  const { page, box, button, introduce, tap } = browser;
  await browser.becomePhone();
  await browser.open(await exported({}), '#alone');
  await introduce();
  for (let i = 0; i < 4; i++) {
    await expect(box).toBeFocused();
    await expect(box).toHaveValue('');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
    const word = await page.locator('mark').innerText();
    if (word === 'pracować') await tap(button('I don’t know'), 2);
    else {
      await page.keyboard.type(ANSWERS[word]);
      await tap(button('Continue'), 2);
    }
    await expect(page.locator('mark', { hasText: word })).toBeHidden();
    if (i !== 1) continue;
    await page.reload();
    await tap(button('Continue'), 2);
  }
  await expect(page.getByText('Thank you')).toBeVisible();
  const { file, trials } = await takeSaved();
  expect(trials.map(({ answer }) => answer).sort()).toEqual(['', 'kolo', 'krava', 'obchod']);
  expect(await imported(file)).toMatchObject({ answers: 4, right: 3 });

  await browser.open(await exported({ task: 'context' }));
  await introduce();
  await expect(button('Next word')).toBeVisible();
  for (let left = await page.locator('.waiting').count(); left > 0; left--)
    await tap(button('Next word'), left > 1 ? 1 : 2);
  await expect(box).toBeFocused();
  await expect(page.locator('mark')).toBeVisible();
});
