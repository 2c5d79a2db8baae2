<!-- @component The options of one section of a report. -->
<script lang="ts">
  import { HANDOUT_LABELS, SECTION_RUNS, SECTION_TITLES, type Recipe, type Section } from '#core/reports/recipe.ts';
  import { runLabel, type RunSummary } from '#core/runs/index.ts';
  import { moment } from '../../state/format.ts';

  interface Props {
    section: Section;
    labels: Recipe['labels'];
    runs: RunSummary[];
  }

  let { section = $bindable(), labels = $bindable(), runs }: Props = $props();

  type Options = Partial<Record<Section['kind'], Partial<Record<'scores' | 'notes' | 'quotes', string>>>>;
  const SWITCHES: Options = {
    cases: { scores: 'Computed scores', notes: 'Notes and comments', quotes: 'Quoted sentences' },
    sets: { scores: 'Alignments', notes: 'Notes' },
    correspondences: { notes: 'Notes' },
    dictionary: { scores: 'Alignments and regularity', notes: 'Notes and explanations' },
    loans: { notes: 'Notes' },
    handout: { notes: 'Notes', quotes: 'Examples' },
  };
  const LABELS: Partial<Record<Section['kind'], (keyof typeof HANDOUT_LABELS)[]>> = {
    handout: ['language', 'word', 'meaning', 'instead', 'full', 'partial', 'others', 'examples', 'notes'],
    exercise: ['prompt', 'key'],
  };

  const own = $derived(runs.filter((run) => run.kind === SECTION_RUNS[section.kind] && run.readable));
  const gone = $derived(section.runs.filter((id) => !own.some((run) => run.id === id)));
  const switches = $derived(Object.entries(SWITCHES[section.kind] ?? {}) as ['scores' | 'notes' | 'quotes', string][]);
</script>

<div class="stack">
  <label class="field">
    Heading
    <input dir="auto" maxlength="1000" placeholder={SECTION_TITLES[section.kind]} bind:value={section.heading} />
  </label>
  <label class="field">
    {section.kind === 'text' ? 'Text' : 'Opening text'}
    <textarea dir="auto" maxlength="100000" placeholder="An empty line starts a paragraph." bind:value={section.text}
    ></textarea>
  </label>
  {#if own.length || gone.length}
    <div class="stack" role="group" aria-label="Runs to show">
      <span class="muted">
        Runs to show. With none ticked, it shows {section.kind === 'density'
          ? 'all that were kept'
          : 'those that have a name, or else the latest'}.
      </span>
      {#each own as run (run.id)}
        <label>
          <input type="checkbox" value={run.id} bind:group={section.runs} />
          <span>{runLabel(run)} <span class="muted">{moment(run.time)}{run.stale ? ', out of date' : ''}</span></span>
        </label>
      {/each}
      {#each gone as id (id)}
        <label><input type="checkbox" value={id} bind:group={section.runs} />A run that has been forgotten</label>
      {/each}
    </div>
  {/if}
  {#each switches as [name, text] (name)}
    <label><input type="checkbox" bind:checked={section[name]} />{text}</label>
  {/each}
  {#if ['cases', 'sets', 'handout', 'exercise', 'log'].includes(section.kind)}
    <label class="field">
      Most entries
      <input
        type="number"
        min="1"
        placeholder="All"
        bind:value={
          () => section.limit || null, (limit) => (section.limit = Math.min(1e9, Math.max(0, Math.floor(limit ?? 0))))
        }
      />
    </label>
  {/if}
  {#each LABELS[section.kind] ?? [] as name (name)}
    <label class="field">
      Wording of “{HANDOUT_LABELS[name]}”
      <input
        dir="auto"
        maxlength="1000"
        placeholder={HANDOUT_LABELS[name]}
        bind:value={() => labels[name] ?? '', (text) => (labels[name] = text)}
      />
    </label>
  {/each}
</div>

<style>
  input[type='checkbox'] {
    flex: none;
  }
</style>
