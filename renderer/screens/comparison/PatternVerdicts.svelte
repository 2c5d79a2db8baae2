<!-- @component Names, merges, splits and resets a pattern. -->
<script lang="ts">
  import { describeSounds, patternName, shownSound } from '#core/comparison/wording.ts';
  import type { PatternDetail, PatternRow } from '#core/contract/comparison.ts';
  import { count, fold } from '#core/text/normalise.ts';
  import Picker from '../../components/Picker.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import Keys from './Keys.svelte';
  import NoteDialog from './NoteDialog.svelte';
  import { useView } from './view.svelte.ts';

  let { pattern, all, detail }: { pattern: PatternRow; all: PatternRow[]; detail: PatternDetail | null | undefined } =
    $props();

  const MOST_CHOICES = 60;
  const view = useView();
  let asking = $state<'name' | 'note' | 'merge' | 'split' | null>(null);
  let search = $state('');
  const onclose = () => (asking = null);
  const ask = (what: typeof asking) => () => ([asking, search] = [what, '']);
  const about = $derived({ spelling: view.spelling, id: pattern.id });

  async function follow(verdict: Promise<{ value: string } | undefined>) {
    const result = await verdict;
    if (result) view.pattern = result.value;
    return result;
  }

  const matching = <T extends { text: string }>(items: T[]) =>
    items.filter(({ text }) => fold(text).includes(fold(search))).slice(0, MOST_CHOICES);
  const likeness = ({ sounds }: PatternRow) =>
    Object.keys(sounds).filter((id) => sounds[id] === pattern.sounds[id] && sounds[id] !== '-').length;
  const others = $derived(
    asking === 'merge'
      ? all
          .filter(({ id }) => id !== pattern.id)
          .map((row) => ({
            ...row,
            likeness: likeness(row),
            text: `${row.protoSound && `${patternName(row)}: `}${describeSounds(row.sounds, languageName)} ${row.environment}`,
          }))
          .sort((a, b) => b.likeness - a.likeness)
      : [],
  );
  const splits = $derived(
    (asking === 'split' ? (detail?.splits ?? []) : []).map((split) => ({
      ...split,
      text: split.environment || `where ${languageName(split.language)} has ${shownSound(split.sound)}`,
    })),
  );

  const suggested = $derived(detail?.suggested.basis === 'named' ? undefined : detail?.suggested.options[0]?.sound);
  const reason = $derived(
    detail?.suggested.basis === 'known forms' ? 'the known proto-forms' : 'the tree and the usual directions of change',
  );
</script>

<Keys
  actions={[
    { label: 'Name the proto-sound…', short: 'Name…', key: 'n', run: ask('name') },
    { label: 'Write a note on the pattern…', short: 'Note…', key: 't', run: ask('note') },
    { label: 'Merge a pattern into this one…', short: 'Merge…', key: 'm', enabled: all.length > 1, run: ask('merge') },
    { label: 'Split the pattern…', short: 'Split…', key: 's', enabled: pattern.sites > 1, run: ask('split') },
    {
      label: 'Withdraw the pattern’s name, note, merges and splits',
      short: 'Reset',
      enabled: pattern.isJudged,
      run: () => act('comparison.reset', about),
    },
  ]}
/>

{#if asking === 'name'}
  <NoteDialog
    title="Name the proto-sound"
    label="Proto-sound"
    form
    value={pattern.protoSound.replace(/^-$/, '∅')}
    placeholder={suggested && shownSound(suggested)}
    text="{suggested
      ? `From ${reason}, Kinword suggests *${shownSound(suggested)}; Enter takes it. `
      : ''}Type 0 if the proto-language had nothing here."
    onsave={(typed) =>
      follow(act('comparison.name', { ...about, protoSound: typed || (pattern.protoSound ? '' : (suggested ?? '')) }))}
    {onclose}
  />
{:else if asking === 'note'}
  <NoteDialog
    title="A note on the pattern {patternName(pattern)}"
    label="Note"
    value={pattern.note}
    onsave={(note) => follow(act('comparison.name', { ...about, note }))}
    {onclose}
  />
{:else if asking === 'merge'}
  <Picker
    title="Merge a pattern into {patternName(pattern)}"
    bind:search
    items={matching(others)}
    onpick={({ id }) => follow(act('comparison.merge', { spelling: view.spelling, ids: [pattern.id, id] }))}
    {onclose}
  >
    {#snippet item({ text, sites })}<span class="form">{text}</span>
      <span class="muted">{count(sites, 'site')}</span>{/snippet}
  </Picker>
{:else if asking === 'split'}
  <Picker
    title="Split off the sites…"
    bind:search
    items={matching(splits)}
    loading={!detail}
    onpick={({ environment, language, sound }) =>
      follow(act('comparison.split', { ...about, environment, language, sound }))}
    {onclose}
  >
    {#snippet item({ text, sites })}{text} <span class="muted">{count(sites, 'site')}</span>{/snippet}
  </Picker>
{/if}
