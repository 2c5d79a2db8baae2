// One word list, laid out in the ways that compilers keep theirs. Each must give the same words and sets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutsOf } from '../support/layouts.js';

const list = (languages, rows) => ({
  languages: languages.split(','),
  rows: rows
    .trim()
    .split('\n')
    .map((row) => {
      const [concept, ...cells] = row.trim().split(' ');
      return {
        concept,
        forms: cells.map((cell) => cell.split(':')[0]),
        codes: cells.map((cell) => cell.split(':')[1]),
      };
    }),
});

const LISTS = {
  'well-known languages': list(
    'Finnish,Estonian,Hungarian,Turkish',
    `fire tuli:1 tuli:1 tűz:2 ateş:3
     water vesi:1 vesi:1 víz:1 su:2
     hand käsi:1 käsi:1 kéz:1 el:2
     blood veri:1 veri:1 vér:1 kan:2
     fish kala:1 kala:1 hal:1 balık:2
     eye silmä:1 silm:1 szem:1 göz:2
     stone kivi:1 kivi:1 kő:1 taş:2
     dog koira:1 koer:1 kutya:2 köpek:3
     sun aurinko:1 päike:2 nap:3 güneş:4
     tree puu:1 puu:1 fa:1 ağaç:2
     name nimi:1 nimi:1 név:1 ad:2
     tongue kieli:1 keel:1 nyelv:2 dil:3
     ear korva:1 kõrv:1 fül:2 kulak:3
     night yö:1 öö:1 éj:1 gece:2`,
  ),
  'invented villages and rare concepts': list(
    'Upper Tavu,Lower Tavu,Kesimbo,Wolu Bay,Narapi',
    `canoe vaka:1 waka:1 vaʔa:1 tipo:2 wanga:1
     paddle fose:1 hoe:1 fose:1 pose:1 lima:2
     taro talo:1 taro:1 kalo:1 ndalo:1 talo:1
     outrigger sama:1 hama:1 ama:1 sama:1 kiato:2
     betel buai:1 vuai:1 pua:1 kamu:2 kamu:2
     adze toki:1 toʔi:1 koʔi:1 matau:2 toki:1
     reef sakau:1 hakau:1 akau:1 sakau:1 motu:2
     turtle fonu:1 honu:1 vonu:1 ponu:1 onu:1`,
  ),
};

for (const [kind, given] of Object.entries(LISTS))
  for (const { name, expected, read } of layoutsOf(given))
    test(`${kind}: ${name}`, () => assert.deepEqual(read(), expected));
