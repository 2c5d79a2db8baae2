<!-- @component Reviews answers by keyboard. A verdict holds for everyone who gave that answer. -->
<script lang="ts">
  import { byId } from '#core/collections.ts';
  import { CLASSES } from '#core/comprehension/experiment/classify.ts';
  import { answerName } from '#core/comprehension/experiment/scoring.ts';
  import type { TimedAnswer as Answer } from '#core/contract/comprehension.ts';
  import { splitAtTarget } from '#core/comprehension/stimuli/stimulus.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import type { Study } from './study.svelte.ts';

  let { study, answers }: { study: Study; answers: Answer[] } = $props();

  const SHOWN = {
    doubtful: ({ doubtful }: Answer) => doubtful,
    right: ({ right }: Answer) => right,
    wrong: ({ right }: Answer) => !right,
    judged: ({ verdict }: Answer) => verdict !== null,
    all: () => true,
  };
  const VERDICTS = [
    { label: 'Right', key: 'r', right: true },
    { label: 'Wrong', key: 'w', right: false },
    { label: 'Take the verdict back', key: 'u', right: null },
  ];
  let shown = $state<keyof typeof SHOWN>('doubtful');
  let chosen = $state.raw<Answer>();
  let table = $state<{ step: () => void; focus: () => void }>();

  const items = $derived(byId(study.items));
  const place = (answer: Answer) => items.get(answer.stimulus)?.index ?? 0;
  const rows = $derived(answers.filter(SHOWN[shown]).sort((a, b) => place(a) - place(b) || b.count - a.count));
  const selected = $derived(chosen ?? rows[0]);
  const item = $derived(selected && items.get(selected.stimulus));
  const options = $derived(
    (Object.keys(SHOWN) as (keyof typeof SHOWN)[]).map((name): [typeof name, string] => [
      name,
      `${name} (${answers.filter(SHOWN[name]).length})`,
    ]),
  );

  function judge(right: boolean | null) {
    if (!selected) return;
    void act('responses.judge', { stimulus: selected.stimulus, task: selected.task, text: selected.text, right });
    table?.step();
    table?.focus();
  }

  useActions(() =>
    VERDICTS.map(({ label, key, right }) => ({
      label: `Answer: ${label.toLowerCase()}`,
      key,
      enabled: Boolean(selected),
      run: () => judge(right),
    })),
  );

  const COLUMNS: Column<Answer>[] = [
    { label: 'Target', value: ({ stimulus }) => items.get(stimulus)?.stimulus.target ?? '', form: true },
    { label: 'Translation', value: ({ stimulus }) => items.get(stimulus)?.translation ?? '', form: true },
    { label: 'Answer', value: ({ text }) => text, form: true },
    { label: 'Task', value: ({ task }) => task, width: '96px' },
    { label: 'Given', value: ({ count }) => count, places: 0, width: '60px', help: 'How many respondents gave it' },
    {
      label: 'Seconds',
      value: ({ seconds }) => seconds,
      places: 1,
      width: '76px',
      help: 'The median time that they took',
    },
    { label: 'Class', value: (answer) => answer.class, width: '108px' },
    { label: 'Counts as', value: ({ right }) => (right ? 'right' : 'wrong'), width: '90px', cell: verdict },
  ];
</script>

{#snippet verdict({ right, doubtful, verdict }: Answer)}
  <span
    class={['badge', doubtful ? 'warning' : right ? 'good' : 'bad']}
    title={verdict === null ? 'By rule' : 'By hand'}
  >
    {right ? 'right' : 'wrong'}{doubtful ? '?' : ''}
  </span>
{/snippet}

<div class="split">
  <div class="fill">
    <div class="toolbar"><Choice label="Show" {options} bind:value={shown} /></div>
    {#if rows.length}
      <DataTable
        bind:this={table}
        label="Answers"
        {rows}
        columns={COLUMNS}
        key={answerName}
        bind:selected={() => selected, (answer) => (chosen = answer)}
      />
    {:else}
      <Empty title="No {shown} answers" text="The scores are under By item, and in Statistics." />
    {/if}
  </div>
  {#if rows.length && selected && item}
    {const { target, base, correct, accepted } = $derived(item.stimulus)}
    {const parts = $derived(
      (selected.task.endsWith('context') && splitAtTarget(item.stimulus)) || ['', base || target, ''],
    )}
    <aside class="panel" aria-label="The answer">
      <h2>Answer</h2>
      <p><b class="form">{selected.text || '–'}</b><br /><span class="muted">{CLASSES[selected.class].label}</span></p>
      <div class="row">
        {#each VERDICTS as { label, key, right } (key)}
          {#if right !== null || selected.verdict !== null}
            <button type="button" onclick={() => judge(right)}>{label} <kbd>{key.toUpperCase()}</kbd></button>
          {/if}
        {/each}
      </div>
      {#if selected.earlier.length}
        <h2>Before it was reworded</h2>
        {#each selected.earlier as text (text)}<p class="form">{text}</p>{/each}
      {/if}
      <h2>{selected.earlier.length ? 'Now' : selected.task.startsWith('heard') ? 'Heard' : 'Shown'}</h2>
      <p class="form">{parts[0]}<mark>{parts[1]}</mark>{parts[2]}</p>
      <h2>Expected</h2>
      <p class="form">{[item.translation, ...item.alternatives, ...accepted].join('; ')}</p>
      {#if correct}<p class="form muted">{correct}</p>{/if}
    </aside>
  {/if}
</div>
