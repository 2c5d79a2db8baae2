import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortcutsOf } from '../../renderer/state/keys.ts';
import { eventOf, STROKES } from '../support/keyboard.js';

const SHORTCUTS = [...'abcdefgjkmnoprsuwxz123456789[]', 'shift+m', 'mod+z', 'mod+shift+z', 'mod+2', 'alt+arrowleft'];
const meant = (stroke, mac = false, known = SHORTCUTS) =>
  shortcutsOf(eventOf(stroke), mac).find((shortcut) => known.includes(shortcut));

test('every layout reaches brackets, digits, letters and commands', () => {
  for (const [layout, strokes] of Object.entries(STROKES)) {
    const mac = layout.endsWith('Mac');
    const mod = mac ? 'meta' : 'ctrl';
    for (const [key, stroke] of Object.entries(strokes)) assert.equal(meant(stroke, mac), key, layout);
    assert.equal(meant(`${strokes.z} ${mod}`, mac), 'mod+z', layout);
    assert.equal(meant(`${strokes.z} ${mod} shift`, mac), 'mod+shift+z', layout);
    assert.equal(meant(`${strokes[2]} ${mod}`, mac), 'mod+2', layout);
    assert.equal(meant('ArrowLeft ArrowLeft alt', mac), 'alt+arrowleft');
  }
  assert.equal(meant('Ь KeyM shift'), 'shift+m');
  assert.equal(meant('A KeyA'), 'a', 'Caps Lock');
  assert.equal(meant('2 Numpad2'), '2');
  assert.equal(meant('- Digit6', false, ['-', '6']), '-', 'the character comes before the place');
});

test('a key that types something else runs nothing', () => {
  const others = [
    ...['ą KeyA altGraph', 'ą KeyA ctrl alt', 'ź KeyX ctrl alt', 'ę KeyE', '€ KeyE altGraph', '² Digit2 ctrl alt'],
    ...['{ Digit7 altGraph', '@ Digit2 shift', 'ü BracketLeft', '+ BracketRight', ', KeyM', 'Dead Digit2'],
    ...['a KeyA meta', 'Process KeyA', 'y KeyZ ctrl'],
  ];
  for (const stroke of others) assert.equal(meant(stroke), undefined, stroke);
  for (const stroke of ['ą KeyA alt', '™ Digit2 alt', 'π KeyP alt', 'e KeyE ctrl', 'z KeyZ ctrl', 'Dead KeyE alt'])
    assert.equal(meant(stroke, true), undefined, `${stroke} on a Mac`);
});
