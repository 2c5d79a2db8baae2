import { FileError } from '#core/errors.ts';
import { htmlParagraphs } from '#core/formats/prose/html.ts';
import { joinWrapped, type Passages, type TimeSpan } from '#core/formats/prose/passages.ts';
import type { TextFile } from '../text-file.ts';

interface Cue {
  text: string;
  time: TimeSpan;
}

async function cuesOf(text: string, type: 'srt' | 'vtt' | 'ass'): Promise<Cue[]> {
  if (type === 'srt') {
    // This reader forgives what SubRip files get wrong, but takes a line that starts with NOTE for a comment.
    const nodes = (await import('subtitle')).parseSync(text.replace(/^NOTE/gm, ' NOTE').replace(/ *--> */g, ' --> '));
    return nodes.flatMap(({ type, data }) => (type === 'cue' ? { text: data.text, time: [data.start, data.end] } : []));
  }
  const { cues } = await (await import('media-captions')).parseText(text, { type, strict: true });
  return cues.map(({ text, startTime, endTime }) => ({ text, time: [startTime * 1000, endTime * 1000] }));
}

const TIMECODE = /\d\d:\d\d[,.:]\d+ *-+>/;
/** The times of single words, and codes for position and style. */
const CODES = /<[\d:.]+>|\{(\\|[yY]:)[^{}]*\}/g;

/** The cues of a subtitle file, each as one line. */
export async function readSubtitles(file: TextFile, type: 'srt' | 'vtt' | 'ass'): Promise<Passages> {
  const text = (await file.text()).replace(/[^\S\n]+/g, ' ').trimStart();
  // Captions made by speech recognition time each word, and show each line again in the next cue.
  const isRolling = /<[\d:.]+><c>/.test(text);
  const cues = await cuesOf(isRolling ? text : text.replace(/^ $/gm, '').replace(/(\n\n)\n+/g, '$1'), type);
  const [lines, times]: [string[], TimeSpan[]] = [[], []];
  let shown: string | undefined;
  for (const cue of cues) {
    if (TIMECODE.test(cue.text)) {
      const broken = cue.text.split('\n').find((line) => TIMECODE.test(line));
      throw new FileError(file.name, null, `the time "${broken}" cannot be read, or has no empty line before its cue.`);
    }
    const own = htmlParagraphs(cue.text.replace(CODES, '').replaceAll('\n', '<br>'), file.name);
    const said = isRolling && own[0] === shown ? own.slice(1) : own;
    shown = own.at(-1);
    if (!said.length) continue;
    lines.push(said.reduce(joinWrapped));
    times.push(cue.time);
  }
  return { lines, times };
}
