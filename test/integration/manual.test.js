import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { programFor } from '../../electron/cli/program.ts';
import { SCREEN_GUIDES } from '../../renderer/state/guides.ts';
import { commandLine, root } from '../support/kinword.js';

const program = await programFor([]);
const pages = [
  'README.md',
  ...fs
    .readdirSync(path.join(root, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => fs.readFileSync(path.join(root, page), 'utf8');
const argumentsOf = (line) =>
  line
    .replace(/\s+(#|>) .*/, '')
    .match(/("[^"]*"|'[^']*'|\S)+/g)
    .map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
const commandsIn = (text) =>
  [...text.replace(/\\\n/g, '').matchAll(/^\s*(?:npm run -s kinword --|kinword) (.+)$/gm)].map(([, line]) =>
    argumentsOf(line),
  );
const leaves = (command) => (command.commands.length ? command.commands.flatMap(leaves) : [command]);

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

/** Checks a command's name, options and option values without running it. */
function checkUsage(args, where) {
  let command = program;
  while (command.commands.length) {
    const name = args.shift();
    command = command.commands.find((known) => known.name() === name) ?? assert.fail(`${where}: no command "${name}"`);
  }
  args.forEach((flag, i) => {
    if (!flag.startsWith('--') || flag === '--help') return;
    const option = [...command.options, ...program.options].find(({ long }) => long === flag);
    assert.ok(
      option && (option.argChoices?.includes(args[i + 1]) ?? true),
      `${where}: ${command.name()} ${flag} ${args[i + 1]}`,
    );
  });
}

for (const page of ['README.md', 'docs/tutorial.md', 'docs/command-line.md'])
  test(`the commands in ${page} run`, () => {
    const { run } = commandLine();
    const commands = commandsIn(read(page));
    assert.ok(commands.length > 0);
    for (const args of commands) {
      const { status, stdout, stderr } = run(...args);
      assert.ok(status === 0 && stdout.trim(), `${args.join(' ')}: ${stderr}`);
    }
  });

test('every command in the manual exists, with the options shown', () => {
  for (const page of pages) for (const args of commandsIn(read(page))) checkUsage(args, page);
});

test('every command has a valid example in its help, and a place in the manual', () => {
  for (const command of leaves(program)) {
    const [example] = commandsIn(helpOf(command).split('Example:')[1] ?? '');
    assert.ok(example?.includes(command.name()), command.name());
    checkUsage(example, 'help');
  }
  for (const command of program.commands)
    assert.ok(read('docs/command-line.md').includes(`\`${command.name()}\``), command.name());
});

test('a command is the same when only the features up to its own are loaded', async () => {
  const pathOf = (command) => (command.parent ? [...pathOf(command.parent), command.name()] : []);
  for (const command of leaves(program)) {
    const words = pathOf(command);
    const alone = leaves(await programFor(words)).find((own) => String(pathOf(own)) === String(words));
    assert.equal(helpOf(alone), helpOf(command));
  }
  assert.ok((await programFor(['info'])).commands.length < program.commands.length / 4);
});

test('every link in the manual leads somewhere', () => {
  for (const page of pages)
    for (const [, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(fs.existsSync(path.join(root, target)), `${page}: ${file}`);
      if (!anchor) continue;
      const headings = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
      assert.ok(headings.includes(anchor), `${page}: ${file}#${anchor}`);
    }
});

test('the index lists every page of the manual', () => {
  const listed = [...read('docs/README.md').matchAll(/^- \[.*?\]\((.*?)\)/gm)].map(([, file]) => `docs/${file}`);
  const unlisted = pages.filter((page) => !page.endsWith('README.md') && !listed.includes(page));
  assert.deepEqual(unlisted, [], 'Add these to docs/README.md.');
});

test('every screen has a guide', () => {
  const screens = [...read('renderer/screens/index.ts').matchAll(/\bid: '(.+?)'/g)].map(([, id]) => id);
  assert.ok(screens.includes('words'));
  for (const id of screens)
    assert.ok(pages.includes(`docs/guides/${SCREEN_GUIDES[id]}.md`), `Name the guide to ${id} in state/guides.ts.`);
});

test('the citation gives this version, under the same title everywhere', () => {
  const { version, description, author } = JSON.parse(read('package.json'));
  for (const line of [`version: ${version}`, `title: 'Kinword: ${description}'`, `- name: ${author}`])
    assert.ok(read('CITATION.cff').includes(`${line}\n`), line);
  const [, ...citations] = read('docs/guides/cite-kinword.md').split(/^```\w+$/m);
  assert.equal(citations.length, 2);
  for (const citation of citations)
    for (const part of [author, description, `Version ${version}.`]) assert.ok(citation.includes(part), part);
});

test('every guide has a walk that follows it in the window', () => {
  const walks = fs.globSync('test/guides/*.spec.js', { cwd: root }).map(read).join();
  const guides = pages.filter((page) => /^docs.guides./.test(page)).map((page) => path.basename(page, '.md'));
  assert.deepEqual(
    guides.filter((name) => !new RegExp(`follow\\(\\s*'${name}'`).test(walks)),
    [],
  );
});

test('every picture is shown on some page', () => {
  const text = pages.map(read).join();
  const unused = fs.readdirSync(path.join(root, 'docs/pictures')).filter((name) => !text.includes(`pictures/${name})`));
  assert.deepEqual(unused, []);
});
