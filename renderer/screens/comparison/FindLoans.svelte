<script lang="ts">
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import LanguageList from './LanguageList.svelte';

  let { families, onclose }: { families: Record<string, string>; onclose: () => void } = $props();

  let donors = $state<string[]>([]);
  const groups = $derived([
    ...Map.groupBy(
      project.languages.filter(({ proto }) => !proto),
      ({ id }) => families[id] ?? '',
    ),
  ]);

  async function find() {
    onclose();
    const result = await act('proposals.find', { from: 'loans', donors });
    if (result)
      notify(
        result.value.proposals
          ? `Found ${count(result.value.proposals, 'proposal')}. Press R in Loans to review them.`
          : 'Found no loan that is not decided already.',
      );
  }
</script>

<Dialog title="Find loans" confirm="Find" width={560} {onclose} onconfirm={find}>
  <p>
    If a language dominates the others, tick it: its loans are then found across concepts too. With none ticked, Kinword
    looks for loans between families and within each, and guesses their direction.
  </p>
  <LanguageList label="Donors" languages={project.languages} bind:chosen={donors} />
  <p class="muted">
    The families are: {groups
      .map(
        ([family, own]) =>
          `${family || 'not known'} (${own.length > 2 ? count(own.length, 'language') : own.map(({ name }) => name).join(', ')})`,
      )
      .join('; ')}. Set a language’s family in Languages.
  </p>
</Dialog>
