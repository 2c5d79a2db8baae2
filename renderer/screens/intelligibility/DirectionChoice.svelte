<script lang="ts">
  import type { IntelligibilityRun } from '#core/intelligibility/run.ts';
  import Choice from '../../components/Choice.svelte';
  import type { Direction } from './explanations.ts';

  let { run, value = $bindable() }: { run: IntelligibilityRun; value: Direction } = $props();

  const options = $derived(run.languages.map(({ label, name }): [string, string] => [label, name]));

  /** Choosing the other role's language exchanges the two. */
  function choose(role: keyof Direction, label: string) {
    const { speaker, listener } = value;
    const chosen = { speaker, listener, [role]: label };
    value = chosen.speaker === chosen.listener ? { speaker: listener, listener: speaker } : chosen;
  }
</script>

<Choice label="Text in" {options} bind:value={() => value.speaker, (label) => choose('speaker', label)} />
<Choice label="Listener" {options} bind:value={() => value.listener, (label) => choose('listener', label)} />
