import assert from 'node:assert/strict';
import { test } from 'node:test';
import { responsesFromTable } from '#core/comprehension/experiment/response-table.ts';
import { readStimuli } from '#core/comprehension/stimuli/read.ts';
import { guessRoles, stimulusHeadings } from '#core/comprehension/stimuli/roles.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { parseNumbers } from '#core/formats/number-column.ts';
import { readHumanScores } from '#core/intelligibility/human.ts';
import { dataOf, headedTable } from '#core/stats/table.ts';

const grid = (text) => parseDelimited(text, 'list.csv');

test('a table of stimuli keeps its first row when it has no header', () => {
  const read = (text) => {
    const table = headedTable(grid(text), stimulusHeadings({}));
    const { stimuli } = readStimuli(table, guessRoles(table, ['pl', 'cs'], {}), ['pl', 'cs']);
    return stimuli.map(({ target, translation, correct }) => `${target}: ${translation || correct}`);
  };
  const sentences =
    'Rolnik doi swoje krowy.\tFarmář dojí své krávy.\nPiję zawsze ciepłe mleko.\tVždy piju teplé mléko.';
  const expected = ['krowy: Farmář dojí své krávy.', 'mleko: Vždy piju teplé mléko.'];
  assert.deepEqual(read(sentences), expected);
  assert.deepEqual(read(`My study\nSentence\tTranslation\n${sentences}`), expected);
  assert.deepEqual(read('krowa,kráva\nmleko,mléko'), ['krowa: kráva', 'mleko: mléko']);
});

test('answers may come with a stimulus a column', () => {
  const find = (text) => (['krowy', 'mleko'].includes(text) ? [{ id: text, foreign: 'pl', sentence: '' }] : []);
  const read = (text) => responsesFromTable(headedTable(grid(text)), find);
  assert.deepEqual(
    read('Timestamp,Participant,krowy,mleko\n2027-01-01,A,krávy,mléko'),
    read('respondent,stimulus,answer\nA,krowy,krávy\nA,mleko,mléko'),
  );
  assert.throws(() => read('Participant,krowy,chlep,mleko\nA,krávy,chléb,mléko'), /"chlep" is no stimulus/);
  const warnings = [];
  const checks = { names: ['krowy', 'mleko'], warn: (message) => warnings.push(message) };
  const checked = (text) => responsesFromTable(headedTable(grid(text)), find, checks);
  assert.throws(() => checked('Participant,krowy,mlekko\nA,krávy,mléko'), /"mlekko" is no stimulus/);
  assert.throws(() => checked('Participant,krovy,mleko\nA,krávy,mléko'), /"krovy" is no stimulus/);
  checked('Timestamp,Participant,krowy,milk\n2027-01-01,A,krávy,mléko');
  assert.match(warnings.join(), /^"milk" in .*no stimulus/);
});

test('a matrix of human scores has its listeners in rows, unless its corner says otherwise', () => {
  const read = (corner) => readHumanScores(grid(`${corner},es,it,pt\nes,,38,35\nit,56,-,23\npt,62,44,100`));
  assert.deepEqual(read('').columns, ['score (listeners in rows)']);
  assert.equal(read('').rows.length, 6);
  assert.deepEqual(read('').rows[0], { speaker: 'it', listener: 'es', values: [38] });
  assert.deepEqual(read('Listener'), read(''));
  assert.deepEqual(read('Speaker \\ listener').rows[0], { speaker: 'es', listener: 'it', values: [38] });
});

test('the tables that R writes keep each heading over its column', () => {
  for (const names of [
    ['1', '2'],
    ['dog', 'cat'],
  ]) {
    const data = dataOf(headedTable(grid(`"note" "x" "y"\n"${names[0]}" "" 1 2.5\n"${names[1]}" "a b" 3 NA\n`)));
    assert.deepEqual(
      [data.get('note'), data.get('x'), data.get('y')],
      [
        [null, 'a b'],
        [1, 3],
        [2.5, null],
      ],
    );
  }
});

test('a column as a whole says whether 1,300 is thousands', () => {
  for (const [cells, expected] of [
    ['1,300 950 12', [1300, 950, 12]],
    ['1,300 7', [1300, 7]],
    ['1,300 0,25', [1.3, 0.25]],
    ['1,300 2,450', [1.3, 2.45]],
    ['1,300 2.5', [1300, 2.5]],
    ['1.300 2,5', [1300, 2.5]],
    ['1,300 1,250,000 1,024.5', [1300, 1250000, 1024.5]],
    ['1.375 2', [1.375, 2]],
    ['1,375 2', [NaN, 2]],
  ])
    assert.deepEqual(parseNumbers(cells.split(' ')), expected, cells);
});
