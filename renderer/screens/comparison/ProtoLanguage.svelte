<!-- @component Chooses the proto-language that a tab is about, or asks for one to be marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Language } from '#core/lexicon/records.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import { project } from '../../state/project.svelte.ts';
  import Keys from './Keys.svelte';
  import ProtoDialog from './ProtoDialog.svelte';
  import { useView } from './view.svelte.ts';

  /** `children` is given the proto-language, and the controls for the start of its toolbar. */
  let { children }: { children: Snippet<[Language, Snippet]> } = $props();

  const view = useView();
  const protos = $derived(project.languages.filter((language) => language.proto));
  const proto = $derived(protos.find(({ id }) => id === view.proto) ?? protos[0]);
  let marking = $state(false);
  const mark = () => (marking = true);
</script>

{#snippet controls()}
  <Choice
    label="Proto-language"
    labelled="none"
    options={protos.map(({ id, name }): [string, string] => [id, name])}
    value={proto!.id}
    onchange={(id) => (view.proto = id)}
  />
  <Keys
    actions={[{ label: 'Mark a proto-language, or choose its daughters…', short: 'Change…', key: 'p', run: mark }]}
  />
{/snippet}

{#if proto}
  {@render children(proto, controls)}
{:else}
  <Empty
    title="No proto-language yet"
    text="Mark one of the project’s languages as the ancestor of the others, or name a new one. It needs no words."
  >
    <Keys actions={[{ label: 'Mark a proto-language…', key: 'p', run: mark }]} />
  </Empty>
{/if}

{#if marking}<ProtoDialog current={proto} onclose={() => (marking = false)} onmarked={(id) => (view.proto = id)} />{/if}
