<!-- @component A cognate set, with the senses that each language keeps, has gained and has lost. -->
<script lang="ts">
  import type { SetSenses } from '#core/divergence/set-senses.ts';
  import { go } from '../../state/navigation.svelte.ts';

  let { set }: { set: SetSenses } = $props();

  const quoted = (senses: string[]) => senses.map((sense) => `‘${sense}’`).join(', ') || '–';
  const isCompared = $derived(set.etymon.senses.length > 0);
  const hasGuesses = $derived([set.etymon, ...set.members].some(({ from }) => from === 'dictionary'));
  const mark = (from: string) => (from === 'dictionary' ? '†' : '');
</script>

<h3>The set {set.label}</h3>
<p>
  {#if isCompared}
    The etymon {set.etymon.language} <span class="form">{set.etymon.form}</span> means {quoted(set.etymon.senses)}{mark(
      set.etymon.from,
    )}.
  {:else}<span class="muted">Give the set its etymon’s gloss to see which senses each language keeps.</span>{/if}
</p>
<table aria-label="The set {set.label}">
  <thead>
    <tr>
      {#each ['Language', 'Word', ...(isCompared ? ['Keeps', 'Has gained', 'Has lost'] : ['Senses'])] as title (title)}<th>
          {title}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each set.members as { id, language, form, senses, keeps, gained, lost, from }, i (i)}
      <tr>
        <td>{language}</td>
        <td><button class="link form" onclick={() => go('words', { id })}>{form}</button>{mark(from)}</td>
        {#each isCompared ? [keeps, gained, lost] : [senses] as own, j (j)}<td>{quoted(own)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if hasGuesses}<p class="muted">† The lexicon has no gloss, so these senses are the dictionary’s.</p>{/if}
