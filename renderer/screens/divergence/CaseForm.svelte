<!-- @component Records a case: verdict, kind of shift, senses, the user's own score and the pinned sentences. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { unique } from '#core/collections.ts';
  import type { CaseRecord, DivergenceRun } from '#core/contract/divergence.ts';
  import { SHIFTS, type Case } from '#core/divergence/cases.ts';
  import type { Fields } from '#core/lexicon/records.ts';
  import { decimal } from '#core/text/numbers.ts';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import TextField from '../../components/TextField.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { keyOf, wordsOf } from './words.ts';

  interface Props {
    pair: Case;
    run: DivergenceRun;
    record: CaseRecord | undefined;
    shifts: string[];
    save: (values: Partial<Fields<'pair'>>) => Promise<object | undefined>;
  }

  let { pair, run, record, shifts, save }: Props = $props();

  const saver = $derived.by(() => {
    const own = save;
    return {
      text: (field: string) => (text: string) => own({ [field]: text.trim() }),
      override(text: string) {
        const value = text.trim() ? Number(text.replace(',', '.')) : null;
        if (value === null || (value >= 0 && value <= 1)) return own({ override: value });
        return notify('A meaning score is a number from 0 to 1.', true);
      },
    };
  });
</script>

<aside class="panel" aria-label="Your record of the case">
  <PairVerdict {...wordsOf(pair, run)} />
  {#key keyOf(pair)}
    <div class="fields">
      <TextField label="Sense of {pair.a}" value={record?.senseA ?? ''} onsave={saver.text('senseA')} />
      <TextField label="Sense of {pair.b}" value={record?.senseB ?? ''} onsave={saver.text('senseB')} />
      <TextField
        form
        label="{run.languages[1].name} for {pair.a}"
        value={record?.insteadA ?? ''}
        onsave={saver.text('insteadA')}
      />
      <TextField
        form
        label="{run.languages[0].name} for {pair.b}"
        value={record?.insteadB ?? ''}
        onsave={saver.text('insteadB')}
      />
      <TextField
        label="Kind of shift"
        help="Choose one, or type your own."
        options={unique([...SHIFTS, ...shifts]).filter(Boolean)}
        value={record?.shift ?? ''}
        onsave={saver.text('shift')}
      />
      <TextField
        label="Your meaning score"
        help="From 0 to 1. It replaces the computed one here and in intelligibility scores."
        placeholder={decimal(pair.computed.meaning)}
        value={String(record?.override ?? '')}
        onsave={saver.override}
      />
    </div>
  {/key}

  <h3>Pinned sentences</h3>
  {#each record?.quotes ?? [] as { a, b, source }, i (i)}
    <div class="card">
      <button
        class="quiet muted"
        aria-label="Unpin {source}"
        title="Unpin"
        onclick={() => act('pairs.pin', { ...wordsOf(pair, run), quote: { a, b, source }, pinned: false })}
      >
        <X />
      </button>
      <p class="muted">{source}</p>
      <p class="form">{a}</p>
      <p class="form">{b}</p>
    </div>
  {:else}
    <p class="muted">Pin sentences under Senses or Concordance. They are copied into the project.</p>
  {/each}
</aside>

<style>
  .card button {
    float: right;
    margin: -6px -8px 0 0;
  }
  .card p + p {
    margin-top: 4px;
  }
</style>
