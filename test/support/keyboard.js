/** What Chromium reports for a keystroke on each layout: the character, the key's place and the modifiers held. */
export const STROKES = {
  'German, Windows': { ']': '] Digit9 ctrl alt', '[': '[ Digit8 ctrl alt', 2: '2 Digit2', n: 'n KeyN', z: 'z KeyY' },
  'German, Linux': { ']': '] Digit9 altGraph', '[': '[ Digit8 altGraph', 2: '2 Digit2', n: 'n KeyN', z: 'z KeyY' },
  French: { ']': '] Minus ctrl alt', '[': '[ Digit5 altGraph', 2: 'é Digit2', n: 'n KeyN', z: 'z KeyW' },
  Polish: { ']': '] BracketRight', '[': '[ BracketLeft', 2: '2 Digit2', n: 'n KeyN', z: 'z KeyZ' },
  Czech: { ']': '] KeyG ctrl alt', '[': '[ KeyF altGraph', 2: 'ě Digit2', n: 'n KeyN', z: 'z KeyY' },
  Russian: { ']': 'ъ BracketRight', '[': 'х BracketLeft', 2: '2 Digit2', n: 'т KeyN', z: 'я KeyZ' },
  'German, Mac': { ']': '] Digit6 alt', '[': '[ Digit5 alt', 2: '2 Digit2', n: 'n KeyN', z: 'z KeyY' },
  'French, Mac': { ']': '] Minus alt shift', '[': '[ Digit5 alt shift', 2: '2 Digit2 shift', n: 'n KeyN', z: 'z KeyW' },
  'Russian, Mac': { ']': 'ъ BracketRight', '[': 'х BracketLeft', 2: '2 Digit2', n: 'т KeyN', z: 'я KeyZ' },
};

/** A keystroke written as in `STROKES`, as a keyboard event. */
export function eventOf(stroke) {
  const [key, code, ...held] = stroke.split(' ');
  const modifiers = ['ctrl', 'alt', 'shift', 'meta'].map((name) => [`${name}Key`, held.includes(name)]);
  return { key, code, ...Object.fromEntries(modifiers), getModifierState: () => held.includes('altGraph') };
}

/** Presses keys that Playwright's American keyboard lacks, through the browser's own input. */
export async function foreignKeyboard(page) {
  const session = await page.context().newCDPSession(page);
  return {
    async press(stroke, extra = {}) {
      const { key, code, altKey, ctrlKey, metaKey, shiftKey } = eventOf(stroke);
      const modifiers = altKey + 2 * ctrlKey + 4 * metaKey + 8 * shiftKey;
      const windowsVirtualKeyCode = /^Key/.test(code) ? code.charCodeAt(3) : 0;
      for (const type of ['rawKeyDown', 'keyUp'])
        await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers, windowsVirtualKeyCode, ...extra });
    },
    /** Starts or changes the text that an input method is composing. */
    compose: (text) =>
      session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
    commit: (text) => session.send('Input.insertText', { text }),
    /** Reloads the page as it is on a Mac, or on another computer. */
    async become(mac) {
      await session.send('Emulation.setUserAgentOverride', { userAgent: mac ? 'Macintosh' : 'Linux' });
      await page.reload();
    },
  };
}

/** Holds the engine, or the job processes, still while `work` runs, as a slow disk would. Windows cannot, and races. */
export async function whileHeld({ app }, name, work) {
  const metrics = process.platform === 'win32' ? [] : await app.evaluate(({ app }) => app.getAppMetrics());
  const held = metrics.filter((one) => one.name === `Kinword ${name}`).map(({ pid }) => pid);
  for (const pid of held) process.kill(pid, 'SIGSTOP');
  try {
    await work();
  } finally {
    for (const pid of held) process.kill(pid, 'SIGCONT');
  }
}
