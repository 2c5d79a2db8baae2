<!-- @component Asks what to train, and starts it. -->
<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import { MAX_ORDER } from '#core/language-models/ngram.ts';
  import {
    KINDS,
    presetSizes,
    SIZE_LABELS,
    sizesSchema,
    type Kind,
    type Preset,
    type Sizes,
  } from '#core/language-models/training.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { bridge } from '../../state/bridge.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import TextChoice, { type ChosenText } from './TextChoice.svelte';
  import { training } from './training.svelte.ts';

  let { installed, onclose }: { installed: string[]; onclose: () => void } = $props();

  let text = $state.raw<ChosenText>();
  let heldOut = $state.raw<Picked[]>([]);
  let name = $state('');
  let kind = $state<Kind>('ngram');
  let token = $state<'words' | 'characters'>('words');
  let order = $derived(token === 'words' ? 3 : 6);
  let pretokenised = $state(false);
  let preset = $state<Preset>('small');
  let sizes = $derived(kind === 'ngram' ? undefined : presetSizes(preset, kind));

  const python = query('lm.python', () => (kind === 'ngram' ? null : {}));
  const fields = $derived(
    (Object.keys(SIZE_LABELS) as (keyof Sizes)[]).filter((size) => size !== 'heads' || kind !== 'lstm'),
  );
  const replaces = $derived(installed.includes(name));

  function start() {
    const files = [...(text?.files ?? []), ...handlesOf(heldOut)];
    const source = { ...text, ...(files.length && { files }), lastHeldOut: heldOut.length > 0 };
    void training.start({ ...source, name, kind, order, characters: token === 'characters', pretokenised, sizes });
    onclose();
  }
</script>

<Dialog
  title="Train a language model"
  width={540}
  confirm={replaces ? 'Train and replace' : 'Train'}
  disabled={!text || !name || (kind !== 'ngram' && !python.value?.python)}
  onconfirm={start}
  {onclose}
>
  <div class="fields">
    <label class="field">
      Name <input
        maxlength="100"
        placeholder="czech-trigram"
        bind:value={() => name, (typed) => (name = typed.replace(/\s/g, '-'))}
      />
    </label>
    <Choice label="Kind" labelled="above" options={KINDS} bind:value={kind} />
  </div>
  <TextChoice label="Training text" onchange={(chosen) => (text = chosen)} />
  <div class="row">
    <button type="button" onclick={async () => (heldOut = await pickFiles('Held-out text: a sentence a line'))}>
      Held-out text…
    </button>
    <span class="clipped spacer">{heldOut[0]?.name ?? 'Optional: by default a sample of the training text'}</span>
  </div>
  {#if !sizes}
    <div class="fields">
      <Choice
        label="Tokens"
        labelled="above"
        options={{ words: 'Words', characters: 'Characters' }}
        bind:value={token}
      />
      <label class="field" title="The longest n-gram: 3 looks back on two tokens.">
        Order <input type="number" required min="1" max={MAX_ORDER} bind:value={order} />
      </label>
    </div>
    <label>
      <input type="checkbox" bind:checked={pretokenised} /> The text is tokenised: split at spaces only, and keep case
    </label>
  {:else if python.value && !python.value.python}
    <div class="notice warning stack" role="alert">
      <p>{python.value.problem} To get PyTorch, run this in a terminal:</p>
      {#each python.value.commands as command (command)}<code>{command}</code>{/each}
      <div class="row">
        <button type="button" onclick={() => bridge.copy(python.value?.commands.join('\n') ?? '')}>Copy</button>
        <button type="button" onclick={python.refresh}>Look again</button>
      </div>
    </div>
  {:else}
    <Choice
      label="Sizes"
      labelled="above"
      options={{ small: 'Small: minutes on a laptop', paper: 'Jágrová et al. 2021: needs a GPU and a large corpus' }}
      bind:value={preset}
    />
    <div class="fields sizes">
      {#each fields as size (size)}
        {const { minValue, maxValue, isInt } = $derived(sizesSchema.shape[size])}
        <label class="field" title={SIZE_LABELS[size].help}>
          {SIZE_LABELS[size].label}
          <input
            type="number"
            required
            min={minValue}
            max={maxValue}
            step={isInt ? 1 : 'any'}
            bind:value={() => sizes?.[size], (value) => (sizes = sizes && { ...sizes, [size]: value })}
          />
        </label>
      {/each}
    </div>
  {/if}
  {#if python.error}<p class="error" role="alert">{python.error}</p>{/if}
</Dialog>

<style>
  .sizes {
    grid-template-columns: repeat(5, 1fr);
  }
</style>
