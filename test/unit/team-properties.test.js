// Annotators code full and blind copies at random, then merge and settle in any order.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Database from 'better-sqlite3';
import { BOTH } from '#core/contract/team.ts';
import { seeded } from '#core/stats/random.ts';
import { createDatabase } from '#db/connection.ts';
import { shapeCopy } from '#db/copies.ts';
import { glossMorpheme, morphemesOf, splitWord } from '#db/gestures/morphemes.ts';
import { removeRecords } from '#db/gestures/records.ts';
import { codeWords, joinSet, mergeSets, moveWords, newSet, putInSubset } from '#db/gestures/sets.ts';
import { typeWord } from '#db/gestures/words.ts';
import { commit, travel } from '#db/steps.ts';
import { Store } from '#db/store.ts';
import { listConflicts, resolveConflict } from '#db/team/conflicts.ts';
import { mergeLogs } from '#db/team/merge.ts';
import { tempFolder } from '../support/kinword.js';

const RUNS = Number(process.env.KINWORD_RUNS ?? 25);
const CONCEPTS = ['head', 'hand', ''];
const file = path.join(tempFolder(), 'copy.kinword');
createDatabase(file);
const EMPTY = fs.readFileSync(file);

function copyOf(store, kind = 'full') {
  if (kind === 'full') return new Store(new Database(store.db.serialize()));
  fs.writeFileSync(file, store.db.serialize());
  shapeCopy(file, kind);
  return new Store(new Database(fs.readFileSync(file)));
}

const wordsOf = (store, concept) =>
  store.all('word').flatMap(({ id, form }) => (form.startsWith(`${concept}-`) ? id : []));

/** Some words' sets, each as its words' forms and morphemes, whatever the sets are called. */
function groupingOf(store, words = store.all('word').map(({ id }) => id)) {
  const item = ({ word, morpheme }) => `${store.get('word', word).form}/${morpheme}`;
  const sets = Map.groupBy(store.where('member', 'word', words), ({ cognateSet }) => cognateSet);
  return [...sets.values()].map((members) => members.map(item).sort().join(' ')).sort();
}

/** Every text that a project shows, in a record or in a conflict. */
const textsOf = (store) =>
  new Set(
    JSON.stringify([['word', 'cognateSet', 'member'].map((table) => store.all(table)), listConflicts(store)]).match(
      /«\d+»/g,
    ),
  );

function annotator(name, store, random, nextText) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort()
      .map(([, item]) => item);
  const edit = (work) => commit(store, { label: 'Edit', annotator: name }, work);
  const uncode = (writer, words) =>
    removeRecords(
      writer,
      'member',
      store.where('member', 'word', words).map(({ id }) => id),
    );
  return {
    name,
    store,
    /** Reaches a grouping, given as groups of [word, morpheme], by one of several ways. */
    code(groups) {
      const words = [...new Set(groups.flat().map(([word]) => word))];
      const byWord = groups.flat().every(([, morpheme]) => !morpheme);
      const wholes = shuffled(groups).map((group) => group.map(([word]) => word));
      if (!byWord || store.where('member', 'word', words).some(({ morpheme }) => morpheme))
        edit((writer) => uncode(writer, words));
      if (!byWord)
        for (const group of shuffled(groups))
          edit((writer) => {
            const set = newSet(writer, [pick(group)[0]]);
            for (const [word, morpheme] of group) joinSet(writer, word, set, morpheme);
          });
      else if (random() < 0.5) edit((writer) => codeWords(writer, wholes));
      else {
        edit((writer) => codeWords(writer, [words]));
        for (const group of wholes.slice(1)) edit((writer) => moveWords(writer, group, newSet(writer, group)));
      }
    },
    type() {
      const [member, text] = [pick(store.all('member')), nextText()];
      const kind = pick(member ? ['note', 'tags', 'set', 'etymon', 'member'] : ['note', 'tags']);
      edit((writer) => {
        if (kind === 'note' || kind === 'tags')
          typeWord(writer, { id: pick(store.all('word').slice(0, 2)).id, [kind]: text });
        else if (kind === 'member') writer.update('member', member.id, { note: text });
        else writer.update('cognateSet', member.cognateSet, { [kind === 'set' ? 'note' : kind]: text });
      });
    },
    link() {
      const sets = CONCEPTS.slice(0, 2).map(
        (concept) => pick(store.where('member', 'word', wordsOf(store, concept))).cognateSet,
      );
      if (sets[0] !== sets[1]) edit((writer) => mergeSets(writer, shuffled(sets)));
    },
    meddle() {
      const [one, other] = [pick(store.all('member')), pick(store.all('member'))];
      const way = pick(['undo', 'remove', 'merge', 'move']);
      if (way === 'undo') travel(store, 'undo');
      else if (one && way === 'remove') edit((writer) => uncode(writer, [one.word]));
      else if (one && way === 'move') edit((writer) => moveWords(writer, [one.word], other.cognateSet, one.cognateSet));
      else if (one?.cognateSet !== other?.cognateSet)
        edit((writer) => mergeSets(writer, [one.cognateSet, other.cognateSet]));
    },
    merge(other) {
      const said = [...textsOf(store), ...textsOf(other.store)];
      mergeLogs(store, other.store, 'other', { label: 'Merge', annotator: name });
      return said;
    },
    settle: (conflict, key) =>
      commit(store, { label: 'Settle', annotator: name, kind: 'settle' }, (writer) =>
        resolveConflict(writer, conflict, key),
      ),
  };
}

/** A project of three concepts, one of them none, and two or three annotators with a copy each. */
function scene(seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let texts = 0;
  const nextText = () => `«${++texts}»`;
  const base = new Store(new Database(EMPTY));
  commit(base, { label: 'Start', annotator: 'Ana' }, (writer) => {
    for (const concept of CONCEPTS)
      for (const language of ['ro', 'it', 'es', 'fr'])
        typeWord(writer, { language, form: `${concept}-${language}`, concept });
  });
  const randomGrouping = (concept) => {
    const morphemes = random() < 0.3 ? [1, 2] : [0];
    const items = wordsOf(base, concept).flatMap((word) => morphemes.map((morpheme) => [word, morpheme]));
    return [...Map.groupBy(items, ([, morpheme]) => `${morpheme} ${Math.floor(random() * 2.5)}`).values()];
  };
  const ana = annotator('Ana', base, random, nextText);
  for (const concept of CONCEPTS) if (random() < 0.5) ana.code(randomGrouping(concept));
  for (let i = 0; i < 3; i++) ana.type();
  base.run('UPDATE step SET stack = NULL');
  const others = ['Bea', 'Cai'].slice(0, pick([1, 2]));
  const copies = others.map((name) =>
    annotator(name, copyOf(base, pick(['full', 'blind', 'blind', 'no-history'])), random, nextText),
  );
  return { random, pick, randomGrouping, people: [ana, ...copies] };
}

function forSeeds(check, runs = RUNS) {
  for (let seed = 1; seed <= runs; seed++)
    try {
      check(scene(seed));
    } catch (error) {
      throw Object.assign(error, { message: `Seed ${seed}: ${error.message}` });
    }
}

const codingConflicts = (store) => listConflicts(store).filter(({ coding }) => coding);
const wordsIn = ({ sides: [{ grouping }] }) =>
  [...grouping.groups.flatMap(({ words }) => words), ...grouping.uncoded].map(({ id }) => id);

/** Merges, and checks that a text is gone only if someone who had it replaced or removed it. */
function mergeLosingNothing(into, from) {
  const everSeen = ({ store }) =>
    new Set(JSON.stringify(store.column("SELECT vals FROM edit WHERE tbl <> 'rivalCoding'")).match(/«\d+»/g));
  const dropped = [into, from].flatMap((one) => [...everSeen(one).difference(textsOf(one.store))]);
  const said = into.merge(from);
  const shown = textsOf(into.store);
  assert.deepEqual(
    said.filter((text) => !shown.has(text) && !dropped.includes(text)),
    [],
  );
}

test('equal groupings never conflict, however they were reached and merged', () =>
  forSeeds(({ pick, randomGrouping, people }) => {
    for (const groups of CONCEPTS.map(randomGrouping)) for (const one of people) one.code(groups);
    const expected = groupingOf(people[0].store);
    for (const one of [...people, ...people]) one.type();
    for (let i = 0; i < 6; i++) {
      const into = pick(people);
      mergeLosingNothing(into, pick(people.filter((one) => one !== into)));
      assert.deepEqual(groupingOf(into.store), expected);
      assert.deepEqual(
        listConflicts(into.store).filter(({ joinable }) => !joinable),
        [],
      );
    }
  }));

test('a concept has one conflict, each card is what its annotator coded, and keeping it gives exactly that', () =>
  forSeeds(({ pick, randomGrouping, people }) => {
    for (const one of people) for (const concept of CONCEPTS) one.code(randomGrouping(concept));
    for (const one of [...people, ...people]) one.type();
    const coded = new Map(people.map(({ name, store }) => [name, copyOf(store)]));
    const into = pick(people);
    const before = groupingOf(into.store);
    const others = people.filter((one) => one !== into);
    for (const other of others) mergeLosingNothing(into, other);

    const undone = copyOf(into.store);
    others.forEach(() => travel(undone, 'undo'));
    assert.deepEqual([groupingOf(undone), listConflicts(undone)], [before, []]);

    for (const concept of CONCEPTS.filter(Boolean)) {
      const versions = new Set([...coded.values()].map((store) => groupingOf(store, wordsOf(store, concept)).join()));
      const conflicts = codingConflicts(into.store).filter(({ subject }) => subject === concept);
      assert.deepEqual(
        conflicts.map(({ sides }) => sides.length),
        versions.size > 1 ? [versions.size] : [],
      );
      assert.ok(
        versions.has(groupingOf(into.store, wordsOf(into.store, concept)).join()),
        'what is in force is someone’s',
      );
    }
    for (let conflict; (conflict = pick(codingConflicts(into.store)));) {
      const [side, texts] = [pick(conflict.sides), textsOf(into.store)];
      into.settle(conflict, side.key);
      const shown = side.grouping.groups.map(({ words }) =>
        words
          .map(({ form, morpheme }) => `${form}/${morpheme}`)
          .sort()
          .join(' '),
      );
      assert.deepEqual(groupingOf(into.store, wordsIn(conflict)), shown.sort());
      for (const name of side.annotator.split(' and '))
        assert.deepEqual(groupingOf(coded.get(name), wordsIn(conflict)), shown);
      assert.deepEqual([...texts.difference(textsOf(into.store))], []);
    }
  }));

test('to keep one annotator’s side of every conflict gives all their sets, also those that span concepts', () =>
  forSeeds(({ random, pick, randomGrouping, people: [ana, bea] }) => {
    const [into, from] = random() < 0.5 ? [ana, bea] : [bea, ana];
    const agreed = CONCEPTS.slice(0, 2).map(randomGrouping);
    for (const one of [into, from]) {
      for (const concept of CONCEPTS) one.code(randomGrouping(concept));
      for (const groups of agreed) if (random() < 0.7) one.code(groups);
      if (random() < 0.5) one.link();
    }
    // The colleague goes on in her own copy, which never gets the result of a merge.
    for (let round = 0; round < 3; round++) {
      mergeLosingNothing(into, from);
      for (const conflict of codingConflicts(into.store))
        into.settle(conflict, conflict.sides.find(({ annotator }) => annotator.includes(from.name)).key);
      assert.deepEqual(groupingOf(into.store), groupingOf(from.store));
      pick([from.link, from.type, () => from.code(randomGrouping(pick(CONCEPTS)))])();
    }
  }));

test('after any coding, merging and settling, everyone can reach one project with no conflict', () =>
  forSeeds(({ random, pick, randomGrouping, people }) => {
    const settle = (one, conflict) =>
      one.settle(conflict, conflict.joinable && random() < 0.5 ? BOTH : pick(conflict.sides).key);
    for (let i = 0; i < 25; i++) {
      const [one, way] = [pick(people), random()];
      if (way < 0.25) one.code(randomGrouping(pick(CONCEPTS)));
      else if (way < 0.45) one.type();
      else if (way < 0.6) one.meddle();
      else if (way < 0.85) mergeLosingNothing(one, pick(people.filter((other) => other !== one)));
      else for (const conflict of listConflicts(one.store).slice(0, 1)) settle(one, conflict);
    }
    const [first, ...others] = people;
    for (const other of others) mergeLosingNothing(first, other);
    for (let left = 60, conflict; (conflict = pick(listConflicts(first.store))); left--) {
      assert.ok(left > 0);
      settle(first, conflict);
    }
    for (const other of others) {
      other.merge(first);
      assert.deepEqual([groupingOf(other.store), listConflicts(other.store)], [groupingOf(first.store), []]);
    }
  }));

const forFewerSeeds = (check) => forSeeds(check, RUNS / 2);

/** What is recorded about morphemes, with each known by its sounds and not by its number. */
function morphemeFacts(store, words = store.all('word').map(({ id }) => id)) {
  const named = (id, morpheme) => {
    const word = store.get('word', id);
    return `${word.form} ${morphemesOf(store, word)[morpheme - 1]?.join('')}`;
  };
  const members = store.where('member', 'word', words).filter(({ morpheme }) => morpheme);
  const sets = [...Map.groupBy(members, ({ cognateSet }) => cognateSet).values()];
  return {
    sets: sets.map((own) => own.map(({ word, morpheme }) => named(word, morpheme)).sort()).sort(),
    glosses: store
      .where('word', 'id', words)
      .flatMap(({ id, morphemeGlosses }) =>
        morphemeGlosses.flatMap((gloss, n) => (gloss ? `${named(id, n + 1)} ${gloss}` : [])),
      ),
  };
}

/** Gestures by morpheme. Some words are split at a random place, and the others keep their boundaries. */
function byMorpheme({ name, store }, { random, pick }) {
  const edit = (work) => commit(store, { label: 'Edit', annotator: name }, work);
  const soundsIn = (word) => morphemesOf(store, store.get('word', word)).flat().length;
  const partsOf = (word) => morphemesOf(store, store.get('word', word)).map((_, n) => ({ word, morpheme: n + 1 }));
  return {
    split: (word) =>
      edit((writer) => splitWord(writer, word, pick(soundsIn(word) > 4 ? [[], [2], [4], [2, 4], [1, 4]] : [[], [1]]))),
    gloss: (word) =>
      edit((writer) => glossMorpheme(writer, word, pick(partsOf(word)).morpheme, `${name}${pick([1, 2])}`)),
    code: (words) =>
      edit((writer) => codeWords(writer, [...Map.groupBy(words.flatMap(partsOf), () => pick([1, 2, 3])).values()])),
    work(concept) {
      const words = wordsOf(store, concept);
      for (let left = 4; left--;) {
        const way = random();
        if (way < 0.4) this.split(pick(words.slice(0, 2)));
        else if (way < 0.7) this.gloss(pick(words.slice(0, 2)));
        else this.code(words);
      }
    },
  };
}

test('a merge never gives a set or a gloss to sounds that nobody gave it to', () =>
  forFewerSeeds((given) => {
    const { pick, people } = given;
    const [into, from] = [pick(people.slice(0, 2))].flatMap((one) => [one, people[1 - people.indexOf(one)]]);
    const concepts = CONCEPTS.filter(Boolean);
    for (const one of [into, from]) for (const concept of concepts) byMorpheme(one, given).work(concept);
    const coded = new Map([into, from].map(({ name, store }) => [name, copyOf(store)]));
    const before = morphemeFacts(into.store);
    const checkNothingMadeUp = () => {
      for (const words of concepts.map((concept) => wordsOf(into.store, concept))) {
        const [now, own] = [
          morphemeFacts(into.store, words),
          [...coded.values()].map((store) => morphemeFacts(store, words)),
        ];
        assert.ok(
          own.some(({ sets }) => String(sets) === String(now.sets)),
          `nobody coded ${JSON.stringify(now.sets)}`,
        );
        const glosses = own.flatMap((facts) => facts.glosses);
        assert.deepEqual(
          now.glosses.filter((gloss) => !glosses.includes(gloss) && !gloss.includes('; ')),
          [],
        );
      }
    };
    mergeLosingNothing(into, from);
    checkNothingMadeUp();
    const undone = copyOf(into.store);
    travel(undone, 'undo');
    assert.deepEqual([morphemeFacts(undone), listConflicts(undone)], [before, []]);

    for (let conflict; (conflict = pick(listConflicts(into.store)));) {
      const side = pick(conflict.sides);
      into.settle(conflict, side.key);
      checkNothingMadeUp();
      if (!conflict.coding) continue;
      const [own, words] = [coded.get(side.annotator), wordsOf(into.store, conflict.subject)];
      assert.deepEqual(morphemeFacts(into.store, words).sets, morphemeFacts(own, words).sets);
      for (const { id, sounds } of side.grouping.divided) {
        const parts = morphemesOf(into.store, into.store.get('word', id)).map((part) => part.join(''));
        assert.equal(sounds.replace(/ ‘.*?’/g, ''), parts.join(' + '));
        assert.deepEqual(morphemeFacts(into.store, [id]).glosses, morphemeFacts(own, [id]).glosses);
      }
    }
    from.merge(into);
    assert.deepEqual([morphemeFacts(from.store), listConflicts(from.store)], [morphemeFacts(into.store), []]);
  }));

test('after any splitting, glossing, merging and settling, everyone can reach one project with no conflict', () =>
  forFewerSeeds((given) => {
    const { random, pick, people } = given;
    const settle = (one, conflict) => one.settle(conflict, pick(conflict.sides).key);
    const checkWhole = ({ store }) => {
      // The scene codes two morphemes of every word, but those with no concept have only one.
      const lacks = (word, morpheme) =>
        store.get('word', word).concept && morpheme > morphemesOf(store, store.get('word', word)).length;
      assert.deepEqual(
        store.all('member').filter(({ word, morpheme }) => lacks(word, morpheme)),
        [],
      );
      assert.deepEqual(
        store.all('word').filter(({ id, morphemeGlosses }) => lacks(id, morphemeGlosses.length)),
        [],
      );
    };
    for (let i = 0; i < 14; i++) {
      const [one, way] = [pick(people), random()];
      if (way < 0.4) byMorpheme(one, given).work(pick(CONCEPTS));
      else if (way < 0.5) travel(one.store, 'undo');
      else if (way < 0.85) one.merge(pick(people.filter((other) => other !== one)));
      else for (const conflict of listConflicts(one.store).slice(0, 1)) settle(one, conflict);
      checkWhole(one);
    }
    const [first, ...others] = people;
    for (const other of others) first.merge(other);
    for (let left = 60, conflict; (conflict = pick(listConflicts(first.store))); left--) {
      assert.ok(left > 0);
      settle(first, conflict);
    }
    checkWhole(first);
    for (const other of others) {
      other.merge(first);
      assert.deepEqual([morphemeFacts(other.store), listConflicts(other.store)], [morphemeFacts(first.store), []]);
    }
  }));

test('equal splits, glosses of different morphemes and subsets merge with no conflict', () =>
  forFewerSeeds(({ pick, people: [ana, bea] }) => {
    const words = wordsOf(ana.store, 'head');
    const parts = [1, 2, 3].map((morpheme) => words.map((word) => ({ word, morpheme })));
    for (const [n, { name, store }] of [ana, bea].entries())
      commit(store, { label: 'Edit', annotator: name }, (writer) => {
        removeRecords(
          writer,
          'member',
          store.where('member', 'word', words).map(({ id }) => id),
        );
        for (const word of words) splitWord(writer, word, [2, 4]);
        codeWords(writer, n ? parts : parts.toReversed());
        glossMorpheme(writer, words[0], n + 1, name);
        putInSubset(writer, [parts[0][n]], name);
      });
    const [into, from] = pick([
      [ana, bea],
      [bea, ana],
    ]);
    into.merge(from);
    assert.deepEqual(
      listConflicts(into.store).filter(({ field }) => !['note', 'etymon', 'tags'].includes(field)),
      [],
    );
    assert.deepEqual(into.store.get('word', words[0]).morphemeGlosses, ['Ana', 'Bea']);
    const subsets = into.store
      .all('member')
      .flatMap(({ word, morpheme, subset }) => (subset ? `${words.indexOf(word)} ${morpheme} ${subset}` : []));
    assert.deepEqual(subsets.sort(), ['0 1 Ana', '1 1 Bea']);
  }));
