import { textOf, type Inline, type Span } from '../document.ts';
import { foreignScript, hasRightToLeft, isRightToLeft, splitDirections } from './scripts.ts';

const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  // After a line break, these two would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '\t': '\\quad{}',
  '\u00ad': '\\-',
};

const MACROS: Record<Span['style'], string> = {
  form: '\\form',
  gloss: '',
  ipa: '\\ipa',
  typed: '',
  strong: '\\textbf',
  label: '\\textsc',
  machine: '\\machine',
};

/** Letters of one script with their marks, one symbol, or one character that TeX takes for a command. */
const SPECIAL =
  /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{Lm}])[\p{L}\p{Nd}](?<![0-9])[\p{M}\u200c\u200d]*(?:(?![\p{sc=Latin}\p{sc=Cyrillic}])\p{L}[\p{M}\u200c\u200d]*)*|[\\{}$&#%_^~[*\t\u00ad]| (?= )|[^\0-\u04ff\u1d00-\u1eff\u2010-\u2027\p{M}]/gu;

/** The letters and marks that the main font has and TeX's own sans serif may lack: IPA and Cyrillic among them. */
const BEYOND_SANS = /[\u0180-\u036f\u0400-\u04ff\u1d00-\u1eff\u2070-\u209f]/;

/** Writes text so that TeX prints it as it is, and keeps note of the scripts that need a font of their own. */
export class LatexText {
  readonly scripts = new Map<string, string>();

  #escape(text: string): string {
    const escaped = text.replace(SPECIAL, (found) => {
      if (found < '\u0100' && !/\p{L}/u.test(found)) return COMMANDS[found] ?? `\\${found}`;
      const script = foreignScript(found);
      if (!script) return [...found].map((character) => `\\glyph{${character}}`).join('');
      if (!this.scripts.has(script)) this.scripts.set(script, found);
      return `\\inscript{${script}}{${found}}`;
    });
    // TeX cannot break a long address unless it is told where.
    return escaped.replace(/[!-[\]-z]{16}(?=[0-9A-Za-z]{2})/g, '$&\\allowbreak{}');
  }

  #directed(text: string, rightToLeft: boolean): string {
    return splitDirections(text, rightToLeft)
      .map((part, i) => {
        if (i % 2 === 0) return this.#escape(part);
        return rightToLeft ? `\\ltr{${this.#escape(part)}}` : `\\rtl{${this.#directed(part, true)}}`;
      })
      .join('');
  }

  text(text: string): string {
    const rightToLeft = isRightToLeft(text);
    const lines = text.split('\n').map((line) => {
      if (!hasRightToLeft(text)) return this.#escape(line);
      return rightToLeft ? `\\rtl{${this.#directed(line, true)}}` : this.#directed(line, false);
    });
    return lines.join('\\leavevmode\\newline\n');
  }

  inlines(content: readonly Inline[]): string {
    return content
      .map((item) => {
        const macro = typeof item === 'string' ? '' : MACROS[item.style];
        const text = this.text(textOf(item));
        if (macro === MACROS.machine && BEYOND_SANS.test(textOf(item))) return `${macro}{\\phonetic{${text}}}`;
        return macro ? `${macro}{${text}}` : text;
      })
      .join('');
  }
}
