import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadGlottolog } from '#core/text/glottolog.ts';
import { findLanguage, identifyLanguage, identifyLanguages, languageKey } from '#core/text/languages.ts';
import { languageId } from '#db/ids.ts';

// The window's runtime knows fewer names than Node does, so nothing here may ask either.
Intl.DisplayNames = undefined;

const shown = ({ name, tag }) => (tag ? `${name}=${tag}` : name);

test('codes and names give the tags that released projects have', () => {
  for (const [label, expected] of Object.entries({
    rum: 'Romanian=ro',
    ROMANIAN: 'Romanian=ro',
    Rumanian: 'Rumanian=ro',
    Sardinian: 'Sardinian=sc',
    cmn: 'Chinese=zh',
    pt_BR: 'Portuguese (Brazil)=pt-BR',
    'Portuguese (Brazil)': 'Portuguese (Brazil)=pt-BR',
    spa_Latn: 'Spanish=es',
    stan1288: 'Spanish=es',
    tzo: 'Tzotzil=tzo',
    qaa: 'qaa=qaa',
    Ga: 'Ga',
    Moldavian: 'Moldavian',
  }))
    assert.equal(shown(identifyLanguage(label)), expected, label);
  assert.equal(languageKey(identifyLanguage('Bai')), 'bai');
  assert.notEqual(languageId(identifyLanguage('Ga')), languageId(identifyLanguage('ga')));
});

test('a short label is a code only where its column bears that out', () => {
  for (const [labels, expected] of Object.entries({
    'Romanian Mon Ho Ga Ron Wa So Es': 'Romanian=ro Mon Ho Ga Ron Wa So Es',
    'Ga Ho Wa': 'Ga Ho Wa',
    'GA HO ROMANIAN': 'GA HO Romanian=ro',
    'BJ SH GZ CS': 'BJ SH GZ CS',
    'Es It Fr': 'Spanish=es Italian=it French=fr',
    'ga seh Italian': 'Irish=ga Sena=seh Italian=it',
    'Castilian Spanish es': 'Castilian Spanish=es Spanish=es',
  }))
    assert.equal([...identifyLanguages(labels.split(' ')).values()].map(shown).join(' '), expected);
});

test('any name or code of a language selects it, unless varieties share it', () => {
  const languages = [
    { name: 'Reo Tahiti', tag: 'ty', sourceId: 'Tah' },
    { name: 'Sardinian', tag: '' },
    { name: 'Londo', tag: '', glottocode: 'orok1266', extra: { ISO639P3code: 'bdu', AltName: 'Balondo' } },
    { name: 'Mbonge', tag: '', glottocode: 'orok1266', extra: { ISO639P3code: 'bdu' } },
  ];
  const found = (texts) => texts.split(',').map((text) => findLanguage(languages, text)?.name);
  assert.deepEqual(new Set(found('reo tahiti,ty,tah,Tahitian,tahi1242')), new Set(['Reo Tahiti']));
  assert.deepEqual(found('sc,srd,Balondo,bdu,orok1266'), ['Sardinian', 'Sardinian', 'Londo', undefined, undefined]);
});

test('Glottolog gives a language’s place and classification', async () => {
  const glottolog = await loadGlottolog();
  const [spanish] = glottolog.search('es');
  assert.deepEqual([spanish.glottocode, spanish.latitude, spanish.longitude], ['stan1288', 40.44, -1.12]);
  assert.deepEqual(glottolog.of({ tag: 'es-MX', name: '' }), spanish);
  assert.equal(glottolog.of({ tag: '', name: 'Spanish' }), undefined);
  const [{ level, classification }] = glottolog.search('beijing mand');
  assert.deepEqual(
    [level, classification[0].name, classification.at(-1).name],
    ['dialect', 'Sino-Tibetan', 'Mandarin Chinese'],
  );
});
