<!-- @component A language's entry in Glottolog, and where it is spoken. -->
<script lang="ts">
  import type { LanguagePlace } from '#core/contract/curation/catalogues.ts';
  import type { Language } from '#core/lexicon/records.ts';
  import { GLOTTOLOG_CREDIT, type Languoid } from '#core/text/glottolog.ts';
  import { degreesIn, ownCoordinate, type Coordinate } from '#core/text/places.ts';
  import Picker from '../../components/Picker.svelte';
  import TextField from '../../components/TextField.svelte';
  import { update } from '../../state/editing.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { report } from '../../state/messages.svelte.ts';

  let { language, listed }: { language: Language; listed: LanguagePlace | undefined } = $props();

  const LABELS: [Coordinate, string][] = [
    ['latitude', 'Latitude'],
    ['longitude', 'Longitude'],
  ];
  let searching = $state(false);
  let search = $state('');
  const found = query('glottolog.search', () => (searching && search.trim() ? { text: search } : null));

  const link = (glottocode: string) => update('language', language.id, { glottocode: glottocode.trim().toLowerCase() });
  const family = ({ classification }: Languoid) => classification.map(({ name }) => name);

  async function locate(coordinate: Coordinate, text: string) {
    try {
      return await update('language', language.id, { [coordinate]: degreesIn(text, coordinate) });
    } catch (error) {
      return void report(error);
    }
  }
</script>

<div class="code">
  <TextField label="Glottocode" placeholder={listed?.languoid?.glottocode} value={language.glottocode} onsave={link} />
  <button onclick={() => ([searching, search] = [true, language.name])}>Search Glottolog…</button>
</div>
{#if listed?.languoid}
  <p>
    {listed.languoid.name}, a {listed.languoid.level}{language.glottocode ? '' : ' (found by the tag)'}.
    <span class="muted">{family(listed.languoid).join(' › ')}</span>
  </p>
{:else if listed && language.glottocode}<p class="notice warning">Kinword’s copy of Glottolog has no such code.</p>{/if}
<div class="fields">
  {#each LABELS as [coordinate, label] (coordinate)}
    <TextField
      {label}
      placeholder={listed?.place ? `${listed.place[coordinate]} (Glottolog)` : 'in degrees'}
      value={String(ownCoordinate(language, coordinate) ?? '')}
      onsave={(text) => locate(coordinate, text)}
    />
  {/each}
</div>
{#if listed?.place?.isOwn}
  <button class="link" onclick={() => update('language', language.id, { latitude: null, longitude: null })}>
    {listed.languoid ? 'Use Glottolog’s place' : 'Remove the place'}
  </button>
{/if}

{#if searching}
  <Picker
    title="Link {language.name} to Glottolog"
    note="From {GLOTTOLOG_CREDIT}."
    bind:search
    items={found.value ?? []}
    loading={found.loading}
    onpick={({ glottocode }) => link(glottocode)}
    onclose={() => (searching = false)}
  >
    {#snippet item(languoid)}
      {languoid.name}
      <span class="muted">{languoid.glottocode} · {[languoid.level, ...family(languoid).reverse()].join(' ‹ ')}</span>
    {/snippet}
  </Picker>
{/if}

<style>
  .code {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 8px;
    align-items: end;
  }
</style>
