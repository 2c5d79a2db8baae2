<script lang="ts">
  import { untrack } from 'svelte';
  import { daughtersOf } from '#core/comparison/daughters.ts';
  import type { Language } from '#core/lexicon/records.ts';
  import { fold } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import LanguageList from './LanguageList.svelte';
  import { useAttested } from './view.svelte.ts';

  let {
    current,
    onclose,
    onmarked,
  }: { current: Language | undefined; onclose: () => void; onmarked: (id: string) => unknown } = $props();

  const id = $props.id();
  let name = $state(
    untrack(
      () => (current ?? project.languages.find((own) => /^(proto|pre)\b|^proto\p{Lu}/iu.test(own.name)))?.name ?? '',
    ),
  );
  const named = $derived(project.languages.find((own) => fold(own.name) === fold(name.trim())));
  const attested = useAttested();
  const others = $derived(attested().filter((own) => own !== named && !own.proto));
  let daughters = $derived(named?.proto ? daughtersOf(named, project.languages) : others.map((own) => own.id));
  const chosen = $derived(daughters.filter((own) => others.some((other) => other.id === own)));

  async function save(proto: boolean) {
    const result = await act('comparison.proto', {
      language: named?.id ?? name,
      proto,
      daughters: proto && chosen.length < others.length ? chosen : [],
    });
    if (!result) return;
    onmarked(result.value);
    onclose();
  }
</script>

<Dialog
  title="Mark a proto-language"
  confirm="Mark"
  width={560}
  disabled={!name.trim() || !chosen.length}
  {onclose}
  onconfirm={() => save(true)}
>
  <label class="field">
    <span class="muted">Its name: one of the project’s languages, or a new one</span><input
      list={id}
      bind:value={name}
    />
  </label>
  <datalist {id}>
    {#each project.languages as own (own.id)}<option value={own.name}></option>{/each}
  </datalist>
  <p class="muted">
    Its words, and the etyma that name it as their language, are the known proto-forms. It is left out of trees.
  </p>
  <LanguageList label="Daughters" languages={others} bind:chosen={daughters} />
  {#if named?.proto}<div>
      <button type="button" onclick={() => save(false)}>Make it an ordinary language again</button>
    </div>{/if}
</Dialog>
