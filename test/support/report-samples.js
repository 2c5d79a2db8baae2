// Text that some format would take for markup, and a project that uses it.
export const AWKWARD = [
  '<script>alert("x")</script> <b>&amp;</b>',
  "\\input{/etc/passwd} 100% a & b #1 $x_1^2$ ~ {} [1] -- ``q'' ^^5c",
  '=1+1',
  'kʰã̰́ːt͡ʃʼɨ̯̃̀ n̩̊ ǂʛ˥˩',
  'Hebrew שלום עולם and Arabic مرحبا بالعالم inside, with λόγος → ★.',
  'هذا مثال رقم 123 مع word واحدة.',
  'Two  spaces\nand a second line\tCURRENT _x0041_',
];

/** Gives the sample project's first false friends the awkward texts as notes, and a second annotator. */
export async function annotate(call) {
  const pairs = (await call('pairs.list', { cases: true })).slice(0, AWKWARD.length);
  for (const [i, { a, b }] of pairs.entries()) {
    const quotes = i < 2 ? [{ a: `Una frase con ${a.form}.`, b: `Una frase con ${b.form}.`, source: 'typed' }] : [];
    const pair = { a: { id: a.id }, b: { id: b.id } };
    await call('pairs.judge', { ...pair, values: { meaning: i % 3 ? 'false-friend' : 'partial' } }, 'Bo');
    const values = {
      meaning: i % 2 ? 'false-friend' : 'partial',
      note: AWKWARD[i],
      quotes,
      tags: ['checked'],
      insteadA: i ? '' : 'subir',
    };
    await call('pairs.judge', { ...pair, values });
  }
}

const typed = (text) => ({ style: 'typed', text });

/** A report with every kind of block, and the awkward texts in every place that takes a person's words. */
export const awkwardReport = () => ({
  title: 'A & B <i>100%</i>',
  byline: 'Ana',
  paper: 'a4',
  contents: true,
  blocks: [
    { type: 'heading', level: 1, content: ['Notes #1'] },
    { type: 'paragraph', role: 'warning', content: ['Out of date.'] },
    ...AWKWARD.map((text) => ({ type: 'paragraph', content: [typed(text)] })),
    {
      type: 'heading',
      level: 3,
      content: [
        { style: 'form', text: 'casa' },
        ' ',
        { style: 'ipa', text: 'ˈkaza' },
        ' ',
        { style: 'gloss', text: 'house' },
      ],
    },
    { type: 'example', lines: [[{ style: 'form', text: AWKWARD[3] }], [typed(AWKWARD[5])]] },
    { type: 'list', items: [['[a]'], ['*b']] },
    { type: 'heading', level: 2, content: ['Tables שלום'], newPage: true },
    {
      type: 'table',
      caption: AWKWARD[2],
      columns: [
        { title: 'Note', width: 4 },
        { title: 'Score', align: 'right', width: 1 },
      ],
      rows: [...AWKWARD, '[a]', '*b'].map((text, i) => [
        typed(text),
        { content: [{ style: 'machine', text: (i / 9).toFixed(2), value: i / 9 }], shade: i / 9 },
      ]),
    },
    ...[
      {
        kind: 'bars',
        axis: 'D_LI',
        bars: [
          { label: 'A → B & C', value: 0.4, low: 0.3, high: 0.45 },
          { label: 'B → A', value: 0.2, low: 0.1, high: 0.3 },
        ],
      },
      { kind: 'histogram', x: 'Score', y: 'Sentences', bars: [3, 8, 2].map((value, i) => ({ label: `${i}`, value })) },
      {
        kind: 'scatter',
        x: 'Computed',
        y: 'Human',
        points: [1, 2, 4].map((x) => ({ x, y: x * x - 3, label: `<${x}%` })),
      },
    ].map((chart) => ({ type: 'figure', caption: `A ${chart.kind} chart.`, chart })),
  ],
});
