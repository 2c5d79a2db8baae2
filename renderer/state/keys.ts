type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'> & {
  getModifierState(modifier: 'AltGraph'): boolean;
};

export const isMac = navigator.userAgent.includes('Mac');

const BRACKETS: Record<string, string> = { BracketLeft: '[', BracketRight: ']' };

/**
 * The shortcuts that a keystroke can mean, in lower case as in "mod+shift+z". The character that it types comes first,
 * and then what else is printed on the key: the digit on a French or Czech one, the Latin letter on a Russian one.
 */
export function shortcutsOf(event: Keystroke, mac = isMac): string[] {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (mac ? ctrlKey : metaKey) return [];
  const isCharacter = !/^[A-Z]\w+$/.test(key);
  const isSymbol = /^[\p{P}\p{S}]$/u.test(key);

  // AltGr and Option choose another character, as "]" on a German 9. Windows can report AltGr as Ctrl and Alt.
  const thirdLevel = mac ? altKey && isCharacter : event.getModifierState('AltGraph') || (ctrlKey && altKey);
  if (thirdLevel) return isSymbol && !metaKey ? [key] : [];

  const held = `${ctrlKey || metaKey ? 'mod+' : ''}${altKey ? 'alt+' : ''}`;
  const shift = shiftKey ? 'shift+' : '';
  // A symbol or a digit is the same whether or not this layout needs Shift for it.
  const typed = isSymbol || /^\d$/.test(key) ? key : shift + key.toLowerCase();
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const printed = /^Digit(\d)$/.exec(code)?.[1] ?? (isOtherScript && (/^Key(\w)$/.exec(code)?.[1] ?? BRACKETS[code]));
  return printed && isCharacter ? [held + typed, held + shift + printed.toLowerCase()] : [held + typed];
}

export const keyLabel = (key: string): string =>
  key
    .replace('Mod', isMac ? '⌘' : 'Ctrl')
    .replace('Alt', isMac ? '⌥' : 'Alt')
    .replace(/Arrow(\w+)/, (_, way: string) => ({ Left: '←', Right: '→', Up: '↑', Down: '↓' })[way] ?? way)
    .replace(/^[a-z]$/, (letter) => letter.toUpperCase());
