<!-- @component The texts at hand, and the chosen one's name, language and content. -->
<script lang="ts">
  import type { LanguageName } from '#core/text/languages.ts';
  import { identifyLanguage, languageLabel } from '#core/text/languages.ts';
  import { whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { pickFiles } from '../../state/files.ts';
  import { offer } from '../../state/messages.svelte.ts';
  import { workspace, EDITABLE, Text } from './texts.svelte.ts';

  let { text = $bindable(), languages }: { text: Text; languages: LanguageName[] } = $props();

  const options = $derived([
    ...(text.language ? [] : [['', 'Not known yet'] as [string, string]]),
    ...new Map([
      ...languages.map((language): [string, string] => [languageLabel(language), language.name]),
      ...(text.found ? [[text.found, identifyLanguage(text.found).name] as [string, string]] : []),
    ]),
  ]);

  function add(made = new Text(`Text ${workspace.texts.length + 1}`)) {
    workspace.texts = [...workspace.texts.filter((other) => other.content || !made.content), made];
    text = made;
  }

  async function open() {
    for (const { handle, name } of await pickFiles('Open texts', undefined, true)) {
      const read = await act('density.open', { files: [handle] });
      if (read) add(new Text(name.replace(/\.\w+$/, ''), '', read.value));
    }
  }

  function remove() {
    const removed = text;
    if (removed.content) offer(`Removed ${removed.name}.`, { label: 'Bring it back', run: () => add(removed) });
    workspace.texts = workspace.texts.filter((other) => other !== text);
    if (workspace.texts[0]) text = workspace.texts[0];
    else add();
  }

  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= EDITABLE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    text.content = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
  }

  useActions(() => [{ label: 'Open texts to measure', run: open }]);
</script>

<div class="panel" style:--width="280px">
  <div class="row">
    <button onclick={open}>Open…</button>
    <button onclick={() => add()}>New text</button>
    <button onclick={remove}>Remove</button>
  </div>
  {#if workspace.texts.length > 1}
    <div class="row" role="group" aria-label="Texts">
      {#each workspace.texts as other (other)}
        <button class="text" aria-pressed={other === text} onclick={() => (text = other)}>
          {other.name || 'Unnamed'}
        </button>
      {/each}
    </div>
  {/if}
  <div class="fields">
    <label class="field">Name<input maxlength="200" bind:value={text.name} /></label>
    <Choice
      label="Language"
      labelled="above"
      {options}
      bind:value={() => text.language, (language) => (text.chosen = language)}
    />
  </div>
  {#if text.found && !text.chosen}<p class="muted">The language was found from the text.</p>{/if}
  {#if text.content.length > EDITABLE}
    <p class="muted">{whole(text.content.length)} characters, too many to edit here. It begins:</p>
    <p class="form card" dir="auto">{text.content.slice(0, 400)}…</p>
  {:else}
    <textarea
      class="form"
      dir="auto"
      aria-label="Text to measure"
      placeholder="Paste or type a text."
      bind:value={text.content}
      onpaste={paste}></textarea>
  {/if}
</div>

<style>
  textarea {
    flex: 1;
    max-height: none;
    min-height: 120px;
    field-sizing: fixed;
    font-style: normal;
    resize: none;
  }
  .text {
    display: block;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
