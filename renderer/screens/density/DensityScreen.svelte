<script lang="ts">
  import { unique } from '#core/collections.ts';
  import { METHOD_NAMES, type Method } from '#core/density/run.ts';
  import { languageLabel } from '#core/text/languages.ts';
  import Choice from '../../components/Choice.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import Efficiency from './Efficiency.svelte';
  import Kept from './Kept.svelte';
  import Texts from './Texts.svelte';
  import { SCORE_HELP } from './texts.svelte.ts';

  const TABS = { texts: 'Texts', languages: 'Languages', kept: 'Kept for reports' };
  const chosen = remembered('density', {
    tab: 'texts' as keyof typeof TABS,
    method: 'forest' as Method,
    reference: '',
  });
  const available = query('density.sources', () => ({}), ['resource', 'models']);

  const references = $derived.by(() => {
    const { corpora = [], builtIn = [] } = available.value ?? {};
    const of = (label: string, choice: object, members = corpora) => ({
      label,
      source: { corpus: '', genre: '', builtIn: false, ...choice },
      languages: members.flatMap(({ languages }) => languages),
    });
    const genres = unique(corpora.map(({ genre }) => genre).filter(Boolean));
    return [
      ...corpora.map((corpus) => of(`Corpus: ${corpus.name}`, { corpus: corpus.name }, [corpus])),
      ...genres.map((genre) =>
        of(
          `Genre: ${genre}`,
          { genre },
          corpora.filter((corpus) => corpus.genre === genre),
        ),
      ),
      ...(corpora.length > 1 ? [of('All corpora', {})] : []),
      { ...of('Built in: Human Rights', { builtIn: true }), languages: builtIn },
    ];
  });
  const reference = $derived(references.find(({ label }) => label === chosen.reference) ?? references[0]!);
  // A text keeps its language when the reference changes, so the list has every reference's.
  const languages = $derived(
    [
      ...new Map(
        references.flatMap((item) => item.languages).map((language) => [languageLabel(language), language]),
      ).values(),
    ].sort((a, b) => a.name.localeCompare(b.name)),
  );
</script>

<Screen title="Density">
  {#snippet controls()}
    <Tabs label="Subject" tabs={TABS} bind:value={chosen.tab} />
    <span class="spacer"></span>
    {#if chosen.tab !== 'kept'}
      <Choice
        label="Reference"
        help="The parallel text that measures are trained on and languages are compared in. Give corpora a genre on the Data screen."
        options={references.map(({ label }) => label)}
        value={reference.label}
        onchange={(label) => (chosen.reference = label)}
      />
    {/if}
    {#if chosen.tab === 'texts'}
      <Choice label="Measure" options={METHOD_NAMES} help={SCORE_HELP[chosen.method]} bind:value={chosen.method} />
    {/if}
  {/snippet}

  {#if chosen.tab === 'kept'}
    <Kept />
  {:else if available.value && chosen.tab === 'texts'}
    <Texts
      method={chosen.method}
      source={reference.source}
      {languages}
      available={available.value}
      onbuiltin={() => (chosen.reference = references.at(-1)!.label)}
    />
  {:else if available.value}
    {#key reference.label}<Efficiency source={reference.source} />{/key}
  {:else if available.error}
    <p class="notice bad">{available.error}</p>
  {/if}
</Screen>
