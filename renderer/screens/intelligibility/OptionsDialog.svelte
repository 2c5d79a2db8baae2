<!-- @component The finer choices of a run, and the preset that follows the published method. -->
<script lang="ts">
  import {
    isPublished,
    KEPT_CHOICES,
    PUBLISHED,
    scoreOptions,
    type ScoreOptions,
  } from '#core/intelligibility/options.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { project } from '../../state/project.svelte.ts';

  let { options = $bindable(), onclose }: { options: ScoreOptions; onclose: () => void } = $props();

  const models = query('models.list', () => ({}), ['models']);
  const encoders = $derived(models.value?.filter(({ kind }) => kind === 'encoder').map(({ name }) => name) ?? []);
  const { matching, stopList, names, numbers } = scoreOptions.parse({});
  const OWN = { matching, stopList, names, numbers };
  const isOwn = $derived(Object.entries(OWN).every(([key, value]) => options[key as keyof typeof OWN] === value));
  const preset = $derived(isPublished(options) ? 'published' : isOwn ? 'own' : 'mixed');

  function choose(name: string) {
    const meaning = options.meaning === 'corpus' ? PUBLISHED.meaning : options.meaning;
    Object.assign(options, name === 'published' ? { ...PUBLISHED, meaning } : OWN);
  }

  const presets = $derived<[string, string][]>([
    ['own', 'Kinword’s defaults'],
    ['published', 'The published method'],
    ...(preset === 'mixed' ? [['mixed', 'Your own choices'] as [string, string]] : []),
  ]);
</script>

<Dialog title="Scoring options" {onclose} width={520}>
  <Choice label="Preset" options={presets} bind:value={() => preset, choose} />
  {#if preset === 'published'}<p class="muted">
      It takes meaning from word vectors or an encoder. Where the paper is silent: {KEPT_CHOICES.join('; ')}.
    </p>{/if}
  <div class="fields">
    <Choice
      label="Match tokens by"
      labelled="above"
      options={{ tiered: 'Exact form, then lemma, then stem', stem: 'Stem alone' }}
      bind:value={options.matching}
    />
    <Choice
      label="Stop words"
      labelled="above"
      options={{ default: 'Kinword’s lists', published: 'spaCy’s lists' }}
      help="A list edited under Languages wins over both."
      bind:value={options.stopList}
    />
  </div>
  {#if encoders.length}
    <Choice
      label="Encoder for contextual meaning"
      labelled="above"
      options={['', ...encoders].map((name): [string, string] => [name, name || 'The default'])}
      bind:value={options.model}
    />
  {/if}
  <label><input type="checkbox" bind:checked={options.names} /> Count proper names</label>
  <label><input type="checkbox" bind:checked={options.numbers} /> Count numbers</label>
  <label><input type="checkbox" bind:checked={options.doubtful} /> Count doubtful links</label>
  <label><input type="checkbox" bind:checked={options.proposals} /> Count proposals that were accepted in bulk</label>
  <label>
    <input type="checkbox" bind:checked={options.inflected} disabled={options.index === 'listener'} />
    Compare each token as it stands, not its dictionary form
  </label>
  <label>
    Seed of the intervals
    <input type="number" step="1" bind:value={() => options.seed, (seed) => (options.seed = Math.trunc(seed) || 0)} />
  </label>
  <div class="stack" role="group" aria-label="Languages">
    <span class="muted">Only these languages. With none ticked, all that the corpus has.</span>
    <div class="row">
      {#each project.languages as { id, name } (id)}
        <label><input type="checkbox" value={id} bind:group={options.languages} /> {name}</label>
      {/each}
    </div>
  </div>
</Dialog>
