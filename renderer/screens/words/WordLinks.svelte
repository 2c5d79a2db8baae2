<!-- @component A word's sets, and the borrowings that it takes part in. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { WordDetail } from '#core/contract/curation/queries.ts';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import SetPicker from '../../components/SetPicker.svelte';
  import { BASES } from '../../components/verdicts.ts';
  import WordLabel from '../../components/WordLabel.svelte';
  import WordPicker from '../../components/WordPicker.svelte';
  import { update } from '../../state/editing.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';

  let { detail }: { detail: WordDetail } = $props();

  let picking = $state<'set' | 'donor' | null>(null);
  const onclose = () => (picking = null);
</script>

<section aria-label="Sets">
  <div class="line">
    <h3 class="spacer">Sets</h3>
    <button class="link" onclick={() => (picking = 'set')}>Add to a set…</button>
  </div>
  {#each detail.memberships as member (member.id)}
    <div class="line">
      <button
        class="link clipped spacer form"
        title={BASES[member.basis]}
        onclick={() => go('sets', { id: member.cognateSet })}
      >
        {member.label}
      </button>
      <LinkBadges basis={member.basis} />
      {#if member.subset}<span class="badge" title="Its subset">{member.subset}</span>{/if}
      {#if detail.morphemes.length > 1 || member.morpheme > 0}
        <select
          aria-label="Part of the word that is in {member.label}"
          value={member.morpheme}
          onchange={(event) =>
            update('member', member.id, { morpheme: Number(event.currentTarget.value), alignment: '' })}
        >
          <option value={0}>whole word</option>
          {#each detail.morphemes as sounds, n (n)}<option value={n + 1}>{sounds.join('')}</option>{/each}
          {#if member.morpheme > detail.morphemes.length}
            <option value={member.morpheme}>part {member.morpheme}, not split off</option>
          {/if}
        </select>
      {/if}
      <label>
        <input
          type="checkbox"
          checked={member.doubt}
          onchange={(event) => update('member', member.id, { doubt: event.currentTarget.checked })}
        /> doubt
      </label>
      <button
        class="quiet"
        aria-label="Remove from {member.label}"
        onclick={() => act('records.remove', { table: 'member', ids: [member.id] })}
      >
        <X />
      </button>
    </div>
  {/each}
</section>

<section aria-label="Borrowing">
  <div class="line">
    <h3 class="spacer">Borrowing</h3>
    <button class="link" onclick={() => (picking = 'donor')}>Borrowed from…</button>
  </div>
  {#each detail.borrowings as loan (loan.id)}
    <div class="line">
      <span class="clipped spacer" title={loan.note}>
        from {#if loan.donor}<WordLabel word={loan.donor} glossed={false} />{:else}{loan.donorLanguage
            ? languageName(loan.donorLanguage)
            : 'an unknown donor'}{/if}
      </span>
      {#if loan.basis}<span class="muted">{BASES[loan.basis]}</span>{/if}
      <label>
        <input
          type="checkbox"
          checked={loan.doubt}
          onchange={(event) => update('borrowing', loan.id, { doubt: event.currentTarget.checked })}
        /> doubt
      </label>
      <button
        class="quiet"
        aria-label="Remove the borrowing"
        onclick={() => act('records.remove', { table: 'borrowing', ids: [loan.id] })}
      >
        <X />
      </button>
    </div>
  {/each}
  {#each detail.loans as loan (loan.id)}<p>into <WordLabel word={loan} /></p>{/each}
</section>

{#if picking === 'set'}
  <SetPicker
    title="Add to a set"
    others={{ new: 'A new set' }}
    onpick={(set) => act('sets.join', { word: detail.word.id, set })}
    {onclose}
  />
{:else if picking === 'donor'}
  <WordPicker
    title="The word that it was borrowed from"
    onpick={({ id }) => act('borrowings.add', { words: [detail.word.id], donorWord: id })}
    {onclose}
  />
{/if}

<style>
  section {
    display: grid;
    gap: 3px;
  }
  .line {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 0;
  }
</style>
