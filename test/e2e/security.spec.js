import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, projectWith, test } from '../support/fixtures.js';
import { tempFile, tempFolder } from '../support/kinword.js';
import { visitEveryView } from '../support/tour.js';

const markup = (name) => `<img src=x onerror=alert(1)><b class=injected>${name}</b>`;

async function markupProject({ call }) {
  const languages = ['ro', 'it', 'es'];
  await call('corpus.import', {
    name: markup('corpus'),
    files: languages.map((tag) => tempFile(`t.${tag}`, 'Luna <script>alert(1)</script> mare.\nSoare.\n'.repeat(3))),
  });
  const words = await call('words.type', {
    words: [markup('word'), 'luna'].flatMap((form) =>
      languages.map((language) => ({
        language,
        form,
        concept: markup('concept'),
        gloss: markup('gloss'),
        note: markup('note'),
        tags: markup('tag'),
      })),
    ),
  });
  await call('sets.code', { groups: [words.slice(0, 3), words.slice(3)] });
  const renamed = (await call('project.info')).languages.map(({ id, tag }) => ({
    table: 'language',
    id,
    values: { name: markup(tag) },
  }));
  await call('records.update', { changes: renamed });
  await call('pairs.judge', {
    a: { id: words[0] },
    b: { id: words[1] },
    values: { meaning: 'false-friend', note: markup('case') },
  });
  await call('comments.add', { target: words[0], text: markup('comment') });
}

test('markup in a project stays text on every screen and tooltip, and nothing asks the network', async ({ start }) => {
  const requests = [];
  const proxy = http.createServer((request, response) => response.end(String(requests.push(request.url))));
  proxy.on('connect', (request, socket) => socket.destroy(void requests.push(request.url)));
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const log = path.join(tempFolder(), 'network.json');
  const env = Object.fromEntries(
    ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY', 'HF_ENDPOINT', 'KINWORD_MIRROR'].map((name) => [
      name,
      address,
    ]),
  );
  const window = await start({
    ...(await projectWith(markupProject, { annotator: markup('name') })),
    env,
    args: [`--log-net-log=${log}`, `--proxy-server=${address}`],
  });
  const { page } = window;
  await expect(page.getByRole('gridcell', { name: markup('word') }).first()).toBeVisible();
  let [views, charts] = [0, 0];
  await visitEveryView(window, async () => {
    for (const chart of await page.getByRole('main').locator('[role=img]:has(canvas)').all()) {
      const box = await chart.boundingBox();
      for (let i = 1; box && i < 10; i++)
        await page.mouse.move(box.x + (box.width * i) / 10, box.y + (box.height * (10 - i)) / 10);
      await expect(chart.locator('div div')).toHaveCount(0);
      charts++;
    }
    for (const frame of page.frames()) await expect(frame.locator('.injected, img[src=x], body script')).toHaveCount(0);
    views++;
  });
  expect(views).toBeGreaterThan(25);
  expect(charts).toBeGreaterThan(0);
  await window.close();
  proxy.close();
  expect(requests).toEqual([]);
  expect(fs.readFileSync(log, 'utf8').match(/"url":"(https?|wss?):[^"]*"/g)).toBeNull();
});

test('the page cannot name a path, open a window, leave, or reach Node', async ({ start }) => {
  const window = await start(await projectWith(() => Promise.resolve()));
  const { page, app, call, errors } = window;
  const [source, target] = [tempFile('list.csv', 'ro,it\na,b\n'), path.join(tempFolder(), 'out.txt')];
  await expect(page.getByRole('heading', { name: 'No words yet' })).toBeVisible();
  await expect(call('lexicon.import', { files: [source] })).rejects.toThrow(/in a dialog first/);
  await expect(call('file.save', { out: target, data: 'x' })).rejects.toThrow(/in a dialog first/);
  await expect(call('constructor')).rejects.toThrow(/no command/);
  await expect(call('words.find', { sort: [{ by: 'id; DROP TABLE step', descending: true }] })).rejects.toThrow(
    /Invalid/,
  );
  await window.choose(source);
  const [{ handle }] = await page.evaluate(() => window.kinword.pick({ mode: 'file', title: '' }));
  await expect(call('file.save', { out: handle, data: 'x' })).rejects.toThrow(/in a dialog first/);
  expect([fs.existsSync(target), fs.readFileSync(source, 'utf8')]).toEqual([false, 'ro,it\na,b\n']);

  const reached = await page.evaluate(async (file) => {
    const fetched = (url) =>
      fetch(url).then(
        () => true,
        () => false,
      );
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
    document.body.append(script);
    return {
      node: typeof require !== 'undefined' || typeof process !== 'undefined',
      inline: Boolean(window.ran),
      window: window.open('about:blank') !== null,
      file: await fetched(`file://${file}`),
      dropped: (await window.kinword.dropped([new File(['x'], file)])).length > 0,
      notifications: (await Notification.requestPermission()) === 'granted',
    };
  }, source);
  expect(Object.keys(reached).filter((way) => reached[way])).toEqual([]);
  await page.evaluate(() => void (location.href = 'app://kinword/elsewhere.html'));
  await call('project.info');
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
    ),
  ).toEqual(['app://kinword/index.html']);
  // The page has reported each refusal.
  errors.length = 0;
});
