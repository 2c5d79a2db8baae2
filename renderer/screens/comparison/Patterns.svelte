<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { describeSounds, shownSound, starred } from '#core/comparison/wording.ts';
  import type { PatternRow } from '#core/contract/comparison.ts';
  import type { SoundOrigins } from '#core/contract/sounds.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import SearchBox from '../../components/SearchBox.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { Origins } from '../sounds/index.ts';
  import PatternSites from './PatternSites.svelte';
  import PatternVerdicts from './PatternVerdicts.svelte';
  import { useView } from './view.svelte.ts';
  import WideGrid from './WideGrid.svelte';

  const view = useView();
  const found = query('comparison.patterns', () => ({ spelling: view.spelling }), COMPARED_TABLES);
  const all = $derived(found.value?.patterns ?? []);
  const languages = $derived(found.value?.languages ?? []);

  let search = $state('');
  let order = $state<'sites' | 'sound'>('sites');
  const rows = $derived.by(() => {
    const wanted = search.trim().normalize('NFC').replace(/^\*/, '').replace('∅', '-');
    const kept = all.filter(
      (row) => !wanted || row.protoSound === wanted || Object.values(row.sounds).includes(wanted),
    );
    return order === 'sites'
      ? kept
      : kept.sort((a, b) => (a.protoSound || a.commonest).localeCompare(b.protoSound || b.commonest, 'en'));
  });

  // A pattern that nobody has judged changes its ID with its sounds, and is then found again by its place.
  let place = 0;
  const cursor = $derived.by(() => {
    const at = rows.findIndex(({ id }) => id === view.pattern);
    return (place = at < 0 ? Math.max(0, Math.min(place, rows.length - 1)) : at);
  });
  const pattern = $derived(rows[cursor]);
  const detail = query(
    'comparison.pattern',
    () => (pattern ? { id: pattern.id, spelling: view.spelling } : null),
    COMPARED_TABLES,
  );

  let grid = $state<WideGrid>();
  let sites = $state<PatternSites>();

  const MANY_NOTES =
    'Words of several languages have no transcription, so their sounds may be wrong. Sounds has the details.';
  const brief = (origins: SoundOrigins) => (origins.notes.length > 2 ? { ...origins, notes: [MANY_NOTES] } : origins);

  const conditionsOf = (row: PatternRow, language: string) =>
    row.conditioned.filter((own) => own.language === language);
  const reflexesOf = (row: PatternRow, language: string) =>
    language in row.sounds
      ? [
          shownSound(row.sounds[language]!),
          ...conditionsOf(row, language).map((own) => `${shownSound(own.sound)} ${own.environment}`),
        ].join('; ')
      : '';
  const longest = $derived(
    all
      .slice(0, 50)
      .reduce((most, { sounds }) => Math.max(most, ...Object.values(sounds).map(({ length }) => length)), 1),
  );
</script>

{#snippet lead(at: number, column: number)}
  {const row = $derived(rows[at]!)}
  {#if column === 0}
    <b class="form" title={row.note}>{row.protoSound && starred(row.protoSound)}</b>
  {:else if column === 3}
    <span title={row.environment}>{row.environment}</span>
  {:else}
    {whole(column === 1 ? row.sites : row.exceptions)}
  {/if}
{/snippet}

{#snippet cell(at: number, column: number)}
  {const [row, language] = $derived([rows[at]!, languages[column]!])}
  {#if language in row.sounds}
    <span
      class={['form', 'sound', { other: row.sounds[language] !== row.commonest }]}
      title="{languageName(language)}: {reflexesOf(row, language)}"
    >
      {shownSound(row.sounds[language]!)}{#if conditionsOf(row, language).length}<sup>†</sup>{/if}
    </span>
  {/if}
{/snippet}

{#if found.value}<Origins
    origins={brief(found.value)}
    spelling={view.spelling}
    onchange={(spelling) => (view.spelling = spelling)}
  />{/if}

{#if found.error}
  <Empty title="The patterns cannot be shown" text={found.error} />
{:else if !found.value}
  <Empty title="Finding patterns…" />
{:else if !all.length}
  <Empty
    title="No correspondence recurs yet"
    text="A pattern needs two sets that show it, each with words of two or more languages."
  />
{:else}
  {const { totals } = $derived(found.value)}
  <div class="toolbar">
    <SearchBox label="Find a sound" bind:value={search} onleave={() => grid?.focus()} />
    <Choice
      label="Order"
      labelled="none"
      options={{ sites: 'Commonest first', sound: 'By sound' }}
      bind:value={order}
    />
    <span class="spacer"></span>
    {#if pattern}<PatternVerdicts {pattern} {all} detail={detail.current} />{/if}
  </div>
  <WideGrid
    bind:this={grid}
    label="Patterns"
    count={rows.length}
    leading={[
      { label: 'Proto', width: 56, help: 'The proto-sound, as someone named it' },
      { label: 'Sites', width: 52, numeric: true, help: 'The columns of aligned sets that show it' },
      { label: 'Exc.', width: 46, numeric: true, help: 'Exceptions that nobody has explained' },
      {
        label: 'Where',
        width: languages.length > 16 ? 110 : 220,
        help: 'Its environment, as against the other patterns of its commonest sound',
      },
    ]}
    columns={languages.map(languageName)}
    width={languages.length <= 8 ? 84 : longest > 2 && languages.length <= 18 ? 42 : 26}
    {lead}
    {cell}
    bind:row={() => cursor, (row) => (view.pattern = rows[row]?.id ?? '')}
    onopen={() => sites?.focus()}
  />
  <div class="foot muted">
    <span>
      {count(totals.patterns, 'pattern')} cover {percent(totals.patterned / totals.sites)} of the {count(
        totals.sites,
        'site',
      )} in {count(totals.sets, 'set')}. The sets are {percent(totals.regularity)} regular. † has a conditioned reflex.
    </span>
    <span class="spacer"></span>
    <TableExport
      label="Correspondence patterns"
      rows={() => [
        ['Proto-sound', 'Sites', 'Exceptions', 'Environment', ...languages.map(languageName), 'Note'],
        ...rows.map((row) => [
          row.protoSound && starred(row.protoSound),
          row.sites,
          row.exceptions,
          row.environment,
          ...languages.map((id) => reflexesOf(row, id)),
          row.note,
        ]),
      ]}
    />
  </div>
  {#if pattern && detail.value}
    <PatternSites
      bind:this={sites}
      {pattern}
      detail={detail.value}
      isCurrent={Boolean(detail.current)}
      summary={describeSounds(pattern.sounds, languageName)}
      onleave={() => grid?.focus()}
    />
  {/if}
{/if}

<style>
  .sound {
    display: block;
    margin: 0 1px;
    line-height: 24px;
  }
  .other {
    background: var(--mark);
  }
  sup {
    line-height: 0;
  }
</style>
