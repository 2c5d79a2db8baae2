<!-- @component Measures the texts at hand against a reference. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { METHOD_NAMES, METHODS, type Method, type ReferenceChoice } from '#core/density/run.ts';
  import type { Output } from '#core/contract/index.ts';
  import { describeReference, isDoubtful } from '#core/density/summary.ts';
  import type { LanguageName } from '#core/text/languages.ts';
  import { baseTag } from '#core/text/normalise.ts';
  import { decimal, percent, whole } from '#core/text/numbers.ts';
  import Empty from '../../components/Empty.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { act, watch } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import Comparison from './Comparison.svelte';
  import Overview from './Overview.svelte';
  import Sentences from './Sentences.svelte';
  import Shaded from './Shaded.svelte';
  import TextList from './TextList.svelte';
  import { workspace, keptNotice, PERCENTILE_HELP, rememberTexts, SCORE_HELP, Text } from './texts.svelte.ts';
  import Translation from './Translation.svelte';

  interface Props {
    method: Method;
    source: ReferenceChoice;
    languages: LanguageName[];
    available: Output<'density.sources'>;
    onbuiltin: () => void;
  }

  let { method, source, languages, available, onbuiltin }: Props = $props();

  const VIEWS = {
    overview: 'Overview',
    shaded: 'Shaded text',
    sentences: 'Sentences',
    compare: 'Compare',
    translation: 'Translation',
  };
  let view = $state<keyof typeof VIEWS>('overview');

  rememberTexts();
  if (!workspace.texts.length) workspace.texts = [new Text('Text 1')];
  let text = $state.raw(workspace.texts[0]!);

  const hasVectors = ({ language }: Text) =>
    available.encoder || available.vectors.some((tag) => baseTag(tag) === baseTag(language));
  const filled = $derived(workspace.texts.filter(({ content }) => /\S/.test(content)));
  const density = $derived(text.results[method]);
  const methodsFor = (item: Text) =>
    (view === 'compare' ? METHODS : [method]).filter((name) => name !== 'vectors' || hasVectors(item));

  $effect(() => {
    const context = watch(['resource', 'language', 'models']);
    const wanted = (view === 'compare' || view === 'translation' ? workspace.texts : [text]).map(
      (item) => [item, methodsFor(item), source, item.content, item.chosen] as const,
    );
    const controller = new AbortController();
    // It waits for a pause in typing.
    const timer = setTimeout(async () => {
      for (const [item, methods, reference] of wanted)
        if (!controller.signal.aborted)
          await untrack(() => item.analyse(methods, reference, context, controller.signal));
    }, 350);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });

  async function keep() {
    const { content, language, name } = text;
    const kept = await act('density.analyse', {
      text: content,
      language,
      method,
      source,
      keep: name || 'Unnamed text',
    });
    if (kept) notify(keptNotice(kept.value));
  }
</script>

<div class="split">
  <TextList bind:text {languages} />
  <div class="fill">
    {#if !filled.includes(text)}
      <Empty title="How much does a text say per syllable?" text="Paste a text on the left or open a file." />
    {:else if method === 'vectors' && !hasVectors(text)}
      <Empty
        title="This measure needs word vectors"
        text="Download the encoder (about 540 MB, once) or import vectors for this language. The other two measures need no download."
      >
        <button class="primary" onclick={() => act('models.download', { name: 'default' })}>
          Download the encoder
        </button>
        <button onclick={() => go('data')}>Import vectors</button>
      </Empty>
    {:else if !density}
      <Empty
        title={text.error ? 'This text cannot be measured' : 'Measuring…'}
        text={text.error || 'The first time, the measure is trained on the reference.'}
      >
        {#if text.error && text.language && !source.builtIn}
          <button onclick={onbuiltin}>Use the built-in reference</button>
        {/if}
      </Empty>
    {:else}
      <div class="stack padded">
        <div class="row figures">
          <span
            title={density.counting === 'letters'
              ? 'Estimated from letters: this language has no voice.'
              : 'Counted from phonemes, with numbers and abbreviations as spoken.'}
          >
            <b>{density.counting === 'letters' ? '≈ ' : ''}{whole(density.syllables)}</b> syllables
          </span>
          <span>
            <b>{whole(density.sentences.length)}</b>
            {density.sentences.length === 1 ? 'sentence' : 'sentences'}
          </span>
          <span title="{METHOD_NAMES[method]}. {SCORE_HELP[method]}">score <b>{decimal(density.score)}</b></span>
          <span title={PERCENTILE_HELP}>denser than <b>{percent(density.percentile)}</b></span>
          <span class="spacer"></span>
          <button
            title="Saves the figures in the project, with the densest and the least dense sentences"
            onclick={keep}
          >
            Keep for reports
          </button>
        </div>
        {#if density.warning}
          <p class="notice warning" role="alert">
            {density.warning}
            <button onclick={() => (text.chosen = '')}>Use the language that was found</button>
          </p>
        {/if}
        <p class={['notice', { warning: isDoubtful(density.reference) }]}>{describeReference(density.reference)}</p>
        <Tabs label="View" tabs={VIEWS} bind:value={view} />
      </div>
      {#if view === 'overview'}
        <Overview {density} />
      {:else if view === 'shaded'}
        <Shaded sentences={density.sentences} />
      {:else if view === 'sentences'}
        <Sentences {density} />
      {:else if view === 'compare'}
        <Comparison
          texts={filled}
          methods={METHODS.filter((name) => filled.some((item) => methodsFor(item).includes(name)))}
        />
      {:else}
        <Translation original={density} others={filled.filter((other) => other !== text)} {method} />
      {/if}
      {#each filled.filter(({ error }) => error) as failed (failed)}
        <p class="notice bad">{failed.name}: {failed.error}</p>
      {/each}
    {/if}
  </div>
</div>

<style>
  .padded {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--border);
  }
  .figures {
    column-gap: 20px;
  }
  b {
    font-size: 18px;
  }
</style>
